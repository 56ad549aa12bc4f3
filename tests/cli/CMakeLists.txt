loftwire_test(cli)
target_link_libraries(cli_tests PRIVATE test_support)
