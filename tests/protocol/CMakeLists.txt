loftwire_test(protocol
  course_file_test.cpp
  text_test.cpp
  json/json_test.cpp
  json/round_test.cpp
  openconnect/cases_test.cpp
  openconnect/message_test.cpp
  openconnect/session_test.cpp
  osm/formats_test.cpp
  osm/holes_test.cpp
  osm/relief_test.cpp
  shotfile/export_test.cpp
  shotfile/shot_reader_test.cpp
  shotfile/vendor_test.cpp
  stream/stream_test.cpp
  svg/chart_test.cpp
)
target_link_libraries(protocol_tests PRIVATE loftwire::protocol)
