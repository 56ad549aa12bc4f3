loftwire_test(physics)
target_link_libraries(physics_tests PRIVATE loftwire::batch Threads::Threads)
