loftwire_test(config
  balls_test.cpp
  club_tables_test.cpp
  courses_test.cpp
  computer_player_test.cpp
  football_test.cpp
  landscape_test.cpp
  settings_test.cpp
)
target_link_libraries(config_tests PRIVATE loftwire::config test_support PNG::PNG)
