loftwire_test(config landscape_test.cpp balls_test.cpp settings_test.cpp)
target_link_libraries(config_tests PRIVATE loftwire::config test_support PNG::PNG)
