loftwire_layer(play
  accuracy.cpp
  bay_plan.cpp
  club.cpp
  lie.cpp
  shape.cpp
  strike.cpp
  course/course.cpp
  fit/ball_fit.cpp
  fit/calibration.cpp
  fit/least_squares.cpp
  stats/mishit.cpp
  stats/spread.cpp
  stats/stats.cpp
  swing/full_swing.cpp
  swing/swing.cpp
)
target_link_libraries(loftwire_play PUBLIC loftwire::physics PRIVATE Eigen3::Eigen)
