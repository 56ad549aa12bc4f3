#include "golf/round/luck.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "physics/terrain/landscape.hpp"

namespace loftwire::golf {
namespace {

struct PuttingOdds {
  double distance_m;
  double one_putt;
  double three_putts;
};

// A good club player's: a little worse than on tour, where half go in from 2.4 m and the mean is two putts from 10 m.
constexpr std::array<PuttingOdds, 11> putting_odds{{
    {0.5, 1, 0},
    {0.9, 0.94, 0},
    {1.5, 0.70, 0.005},
    {2.4, 0.45, 0.01},
    {3, 0.35, 0.01},
    {4.5, 0.21, 0.02},
    {6, 0.14, 0.03},
    {9, 0.07, 0.08},
    {12, 0.04, 0.14},
    {18, 0.02, 0.28},
    {30, 0.01, 0.50},
}};

// From 0 up to 1. The standard fixes what seed_seq gives, but not what its distributions do.
double drawn_share(int seed, int occasion, int detail) {
  std::array<std::uint32_t, 1> bits{};
  std::seed_seq{seed, occasion, detail}.generate(bits.begin(), bits.end());
  return static_cast<double>(std::mt19937(bits[0])()) * 0x1p-32;
}

}  // namespace

physics::Wind drawn_wind(int seed, double max_mps) {
  return {.speed_mps = max_mps * (0.25 + 0.75 * drawn_share(seed, -1, 0)),
          .from_deg = std::floor(360 * drawn_share(seed, -1, 1)),
          .seed = seed};
}

int drawn_pin_set(int seed) { return static_cast<int>(physics::pin_set_count * drawn_share(seed, -1, 2)); }

int drawn_putts(int seed, int occasion, double distance_m) {
  const double length_m = std::clamp(distance_m, putting_odds.front().distance_m, putting_odds.back().distance_m);
  std::size_t row = 1;
  while (putting_odds.at(row).distance_m < length_m) ++row;
  const PuttingOdds& shorter = putting_odds.at(row - 1);
  const PuttingOdds& longer = putting_odds.at(row);
  const double along = (length_m - shorter.distance_m) / (longer.distance_m - shorter.distance_m);
  // The length is part of the draw, so that rounds with the same seed do not have the same lucky holes.
  const double luck = drawn_share(seed, occasion, static_cast<int>(length_m * 100));
  if (luck < std::lerp(shorter.one_putt, longer.one_putt, along)) return 1;
  return luck < 1 - std::lerp(shorter.three_putts, longer.three_putts, along) ? 2 : 3;
}

}  // namespace loftwire::golf
