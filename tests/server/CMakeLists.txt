loftwire_test(server)
target_link_libraries(server_tests PRIVATE loftwire::server test_support)
target_compile_definitions(server_tests PRIVATE SHIFTED_CLOCK_LIBRARY="$<TARGET_FILE:shifted_clock>")
add_dependencies(server_tests shifted_clock)
