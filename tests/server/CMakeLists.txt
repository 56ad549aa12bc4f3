loftwire_test(server
  access_test.cpp
  answers_test.cpp
  bays_test.cpp
  doctor_test.cpp
  durability_test.cpp
  faults/clock_test.cpp
  faults/log_test.cpp
  faults/peers_test.cpp
  faults/resources_test.cpp
  golf_test.cpp
  history_test.cpp
  http_test.cpp
  load_test.cpp
  metrics_test.cpp
  monitor_test.cpp
  nets_test.cpp
  relay_test.cpp
  stream_test.cpp
)
target_link_libraries(server_tests PRIVATE loftwire::server test_support)
target_compile_definitions(server_tests PRIVATE SHIFTED_CLOCK_LIBRARY="$<TARGET_FILE:shifted_clock>")
add_dependencies(server_tests shifted_clock)
