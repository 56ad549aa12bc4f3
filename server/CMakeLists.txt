add_subdirectory(platform)
add_subdirectory(core)
add_subdirectory(store)

# The page is a library of its own, so that bundling it holds up no other compiling.
add_library(loftwire_page STATIC)
loftwire_compile_options(loftwire_page)
target_include_directories(loftwire_page PRIVATE "${PROJECT_BINARY_DIR}/include/config")
loftwire_web(loftwire_page)

# The adapters, and the file that joins all the parts.
loftwire_sources(sources)
list(FILTER sources EXCLUDE REGEX "/server/(platform(/[a-z]+)?|core|store)/[^/]+$")
loftwire_layer(server SOURCES ${sources})
target_link_libraries(loftwire_server PUBLIC loftwire::store PRIVATE asio::asio spdlog::spdlog INTERFACE loftwire_page)
