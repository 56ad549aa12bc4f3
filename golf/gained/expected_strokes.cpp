#include "golf/gained/expected_strokes.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

// Mark Broadie's figures for tour players. A row that is shorter than its distances starts or ends early.
// clang-format off
constexpr auto table_yards  = std::to_array<double>({10, 20, 40, 60, 80, 100, 140, 180, 220, 260, 300, 360, 400, 460, 500, 560, 600});
constexpr auto from_tee      = std::to_array({2.92, 2.97, 3.05, 3.17, 3.45, 3.71, 3.92, 3.99, 4.17, 4.41, 4.74, 4.82});
constexpr auto from_fairway  = std::to_array({2.20, 2.40, 2.60, 2.70, 2.75, 2.80, 2.91, 3.08, 3.32, 3.58, 3.78, 3.95, 4.11, 4.29, 4.53});
constexpr auto from_rough    = std::to_array({2.40, 2.57, 2.78, 2.91, 2.96, 3.02, 3.15, 3.31, 3.53, 3.74, 3.90, 4.11, 4.30, 4.48, 4.72, 5.05, 5.13});
constexpr auto from_sand     = std::to_array({2.41, 2.53, 2.82, 3.15, 3.24, 3.23, 3.22, 3.40, 3.70, 3.93, 4.04, 4.41, 4.69, 4.87, 5.11, 5.44, 5.52});
constexpr auto from_recovery = std::to_array({3.35, 3.40, 3.50, 3.60, 3.70, 3.80, 3.80, 3.82, 3.92, 4.03, 4.20, 4.56, 4.75, 4.93, 5.17, 5.50, 5.58});
constexpr auto table_feet = std::to_array<double>({2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50, 60, 90});
constexpr auto from_green = std::to_array({1.00, 1.04, 1.13, 1.23, 1.34, 1.50, 1.61, 1.78, 1.87, 1.98, 2.06, 2.14, 2.21, 2.40});
// clang-format on

/// Straight lines between the entries. It is level before the first, and runs on after the last.
double look_up(std::span<const double> distances, std::span<const double> strokes, double distance) {
  std::size_t next = 1;
  while (next + 1 < strokes.size() && distances[next] < distance) ++next;
  const double share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
  return std::lerp(strokes[next - 1], strokes[next], std::max(share, 0.0));
}

double expected_on_tour(const Position& position) {
  const double yards = position.distance_m / physics::units::yard;
  const std::span tee_yards = std::span(table_yards).last(from_tee.size());
  switch (position.lie) {
    case LieKind::green: return look_up(table_feet, from_green, 3 * yards);
    case LieKind::rough: return look_up(table_yards, from_rough, yards);
    case LieKind::sand: return look_up(table_yards, from_sand, yards);
    case LieKind::recovery: return look_up(table_yards, from_recovery, yards);
    default: break;
  }
  const bool is_long_tee_shot = position.lie == LieKind::tee && yards >= tee_yards.front();
  return is_long_tee_shot ? look_up(tee_yards, from_tee, yards) : look_up(table_yards, from_fairway, yards);
}

}  // namespace

//   E = T + behind / 18 · ((T − 1) / 2.9)^1.5,   T the tour's figure, which is 3.9 on an average tee
//
// The power puts about a seventh of an amateur's extra strokes on the greens, which is the share that Broadie found.
double Baseline::expected(const Position& position) const {
  if (position.is_holed()) return 0;
  const double on_tour = expected_on_tour(position);
  return on_tour + strokes_behind_tour / 18 * std::pow((on_tour - 1) / 2.9, 1.5);
}

}  // namespace loftwire::golf
