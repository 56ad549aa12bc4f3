loftwire_test(physics
  air_test.cpp
  bounce_test.cpp
  diagnostics_test.cpp
  flight_test.cpp
  hermite_test.cpp
  invariants_test.cpp
  roll_test.cpp
  simulate_test.cpp
  trajectory_test.cpp
  wind_test.cpp
  terrain/cup_test.cpp
  terrain/landscape_test.cpp
  terrain/map_index_test.cpp
  terrain/sweep_test.cpp
  terrain/terrain_test.cpp
)
target_link_libraries(physics_tests PRIVATE loftwire::physics Threads::Threads)
