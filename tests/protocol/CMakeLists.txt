loftwire_test(protocol)
target_link_libraries(protocol_tests PRIVATE loftwire::protocol)
