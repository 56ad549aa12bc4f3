loftwire_test(play
  accuracy_test.cpp
  answers_test.cpp
  bay_plan_test.cpp
  club_test.cpp
  examiner_test.cpp
  fit_test.cpp
  game_test.cpp
  round/ground_test.cpp
  round/round_test.cpp
  shape_test.cpp
  stats_test.cpp
  strike_test.cpp
)
target_link_libraries(play_tests PRIVATE loftwire::play)
