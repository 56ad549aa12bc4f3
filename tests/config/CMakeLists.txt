loftwire_test(config)
target_link_libraries(config_tests PRIVATE loftwire::config test_support PNG::PNG)
