#include "golf/shape.hpp"

#include <array>
#include <cmath>

namespace loftwire::golf {
namespace {

constexpr double straight_start_deg = 2;  // A start line within this is neither push nor pull.
constexpr double straight_curve = 0.015;  // Share of carry. Less curve than this cannot be seen from the tee.
constexpr double gentle_curve = 0.08;     // Share of carry. More turns a draw into a hook, a fade into a slice.

constexpr std::array<std::array<std::string_view, 5>, 3> shape_names{{
    {"pull hook", "pull draw", "pull", "pull fade", "pull slice"},
    {"hook", "draw", "straight", "fade", "slice"},
    {"push hook", "push draw", "push", "push fade", "push slice"},
}};

/// -1, 0 or 1: the side on which `value` passes `threshold`.
int side_beyond(double value, double threshold) {
  if (std::abs(value) <= threshold) return 0;
  return value > 0 ? 1 : -1;
}

}  // namespace

std::string_view shape_name(double hla_deg, double curve_m, double carry_m, Hand hand) {
  const double away = hand == Hand::right ? 1 : -1;
  const double curve = carry_m > 0 ? away * curve_m / carry_m : 0;
  const int start = side_beyond(away * hla_deg, straight_start_deg);
  const int bend = side_beyond(curve, straight_curve) + side_beyond(curve, gentle_curve);
  return shape_names.at(1 + start).at(2 + bend);
}

}  // namespace loftwire::golf
