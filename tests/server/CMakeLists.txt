loftwire_test(server
  access_test.cpp
  durability_test.cpp
  history_test.cpp
  http_test.cpp
  load_test.cpp
  monitor_test.cpp
  stream_test.cpp
)
target_link_libraries(server_tests PRIVATE loftwire::server test_support)
