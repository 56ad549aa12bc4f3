loftwire_test(protocol
  openconnect/cases_test.cpp openconnect/message_test.cpp openconnect/session_test.cpp
  shotfile/shot_reader_test.cpp)
target_link_libraries(protocol_tests PRIVATE loftwire::protocol)
