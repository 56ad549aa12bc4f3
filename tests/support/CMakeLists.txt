# Runs the real binary, and talks to it over real sockets.
add_library(test_support STATIC http_client.cpp process.cpp running_server.cpp socket.cpp)
loftwire_compile_options(test_support)
target_link_libraries(test_support PUBLIC loftwire::protocol GTest::gmock)
target_compile_definitions(test_support PRIVATE LOFTWIRE_BINARY="$<TARGET_FILE:loftwire>")
add_dependencies(test_support loftwire)
