# Runs the real binary, and talks to it over real sockets.
add_library(test_support STATIC faults.cpp http_client.cpp process.cpp running_server.cpp socket.cpp)
loftwire_compile_options(test_support)
loftwire_expose_folder(test_support)
target_link_libraries(test_support PUBLIC loftwire::protocol GTest::gmock)
target_compile_definitions(test_support PRIVATE LOFTWIRE_BINARY="$<TARGET_FILE:loftwire>")
add_dependencies(test_support loftwire)

# Without the project's options: it is loaded ahead of the sanitizers, so it must not need them.
add_library(shifted_clock MODULE shifted_clock.cpp)
target_compile_features(shifted_clock PRIVATE cxx_std_20)
