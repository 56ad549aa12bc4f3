loftwire_test(formats)
find_package(ZLIB REQUIRED)
target_link_libraries(formats_tests PRIVATE loftwire::formats ZLIB::ZLIB PNG::PNG)
