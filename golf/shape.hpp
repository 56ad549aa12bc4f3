#pragma once

#include <string_view>

#include "golf/club.hpp"

namespace loftwire::golf {

/// A golfer's name for a flight, such as "push draw", from its start line and its sideways curve over the carry.
/// Positive is right; the names swap for a left-hander.
std::string_view shape_name(double hla_deg, double curve_m, double carry_m, Hand hand);

}  // namespace loftwire::golf
