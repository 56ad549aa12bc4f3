loftwire_test(cli send_watch_test.cpp simulate_test.cpp)
target_link_libraries(cli_tests PRIVATE test_support)
