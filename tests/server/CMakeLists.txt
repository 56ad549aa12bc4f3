add_subdirectory(core)

loftwire_sources(sources)
list(FILTER sources EXCLUDE REGEX "/server/core/[^/]+$")
loftwire_test(server ${sources})
target_link_libraries(server_tests PRIVATE loftwire::server test_support)
target_compile_definitions(server_tests PRIVATE SHIFTED_CLOCK_LIBRARY="$<TARGET_FILE:shifted_clock>")
add_dependencies(server_tests shifted_clock)
