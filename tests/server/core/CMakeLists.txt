# These run the core in process. They link no socket library and no database.
loftwire_test(core)
target_link_libraries(core_tests PRIVATE loftwire::core)
