#pragma once

#include <string>
#include <string_view>

#include "physics/ball.hpp"

namespace loftwire::formats {

/// A profile of version 1 has the same keys, but its turf factors were fitted to the ground of release 1.0.
inline constexpr int ball_profile_version = 2;

inline const physics::SurfaceCatalogue* surfaces_of_profile(int version) {
  return version == 1 ? &physics::version_1_surfaces() : &physics::shipped_surfaces();
}

/// Reads a ball profile file. Throws InputError, also for a version that is newer than ours.
physics::BallProfile read_ball_profile(std::string_view text);

/// The file, with numbers to six significant figures and a control net's rows each on a line.
std::string ball_profile_text(physics::BallProfile ball);

/// The same on one line, with every digit.
std::string exact_ball_profile(physics::BallProfile ball);

}  // namespace loftwire::formats
