#pragma once

#include <string>
#include <string_view>

#include "physics/ball.hpp"

namespace loftwire::formats {

inline constexpr int ball_profile_version = 1;

/// Reads a ball profile file. Throws InputError, also for a version that is newer than ours.
physics::BallProfile read_ball_profile(std::string_view text);

/// The file, with numbers to six significant figures and a control net's rows each on a line.
std::string ball_profile_text(physics::BallProfile ball);

/// The same on one line, with every digit.
std::string exact_ball_profile(physics::BallProfile ball);

}  // namespace loftwire::formats
