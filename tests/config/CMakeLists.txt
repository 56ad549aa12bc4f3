loftwire_test(config settings_test.cpp)
target_link_libraries(config_tests PRIVATE loftwire::config test_support)
