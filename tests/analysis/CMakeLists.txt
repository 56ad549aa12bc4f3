loftwire_test(analysis)
target_link_libraries(analysis_tests PRIVATE loftwire::analysis)
