loftwire_test(c_api c_api_test.cpp)
target_link_libraries(c_api_tests PRIVATE loftwire_c)
