#pragma once

#include "golf/course/course.hpp"

namespace loftwire::golf {

/// A kick goes about this share of the way of a golf shot, so a footgolf hole of the same par is that much shorter.
inline constexpr double footgolf_share = 1.0 / 3;

/// Where a hole is played from, and how long that makes it.
struct Start {
  physics::Point place;
  double length_m = 0;
};

/// On the line of play from a golf tee: that share of its length from the pin, or the first place behind there that is
/// in bounds and neither water, sand nor green.
Start footgolf_start(const Course& course, const Hole& hole, const Tee& tee);

}  // namespace loftwire::golf
