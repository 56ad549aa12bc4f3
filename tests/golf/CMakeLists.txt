loftwire_test(golf)
target_link_libraries(golf_tests PRIVATE loftwire::golf)
