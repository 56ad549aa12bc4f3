loftwire_test(base)
target_link_libraries(base_tests PRIVATE loftwire::base)
