loftwire_test(formats)
target_link_libraries(formats_tests PRIVATE loftwire::formats)
