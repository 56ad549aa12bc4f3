#include "wind.hpp"

#include <algorithm>
#include <numbers>

namespace loftwire::physics {
namespace {

// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between platforms.
std::uint64_t next_random(std::uint64_t& state) {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

double next_share(std::uint64_t& state) { return static_cast<double>(next_random(state) >> 11) * 0x1p-53; }

// The period of each eddy lies between this and twice this.
constexpr std::array shortest_periods_s{3.0, 6.0, 12.0, 24.0};

// Kolmogorov's spectrum gives each octave an amplitude that grows as the cube root of its period. The squares of these
// add up to 2, so the sum of the waves has a variance of 1.
constexpr std::array eddy_amplitudes{0.4686, 0.5904, 0.7439, 0.9372};

}  // namespace

Wind for_shot(Wind wind, std::int64_t shot) {
  if (wind.gust_pct == 0) return wind;
  std::uint64_t state = (static_cast<std::uint64_t>(wind.seed) << 32) + static_cast<std::uint64_t>(shot);
  wind.seed = static_cast<int>(next_random(state) >> 33);
  return wind;
}

WindField::WindField(const Wind& wind, double start_y)
    : mean_(velocity(wind)), start_y_(start_y), shear_(wind.shear), gust_(wind.gust_pct / 100) {
  if (gust_ == 0) return;
  auto state = static_cast<std::uint64_t>(wind.seed);
  for (Eddies* eddies : {&along_, &across_}) {
    for (std::size_t i = 0; i < eddies->size(); ++i) {
      const double period_s = shortest_periods_s.at(i) * (1 + next_share(state));
      eddies->at(i) = {2 * std::numbers::pi / period_s, 2 * std::numbers::pi * next_share(state)};
    }
  }
}

double WindField::swell(const Eddies& eddies, double t) {
  double sum = 0;
  for (std::size_t i = 0; i < eddies.size(); ++i) {
    sum += eddy_amplitudes.at(i) * std::sin(eddies.at(i).rad_per_s * t + eddies.at(i).phase_rad);
  }
  return sum;
}

// The power law of wind engineering, lifted by 1 m so that it stays smooth down to the grass. Gusts across the wind are
// three quarters of those along it, as they are near the ground.
//   w = ((h + 1 m)/11 m)^shear · (W·(1 + gust·a(t)) + W⊥·¾·gust·b(t))      W the mean; a and b of variance 1
Vec3 WindField::varying_at(double t, double y) const {
  const double growth = growth_at(y);
  if (gust_ == 0) return growth * mean_;
  const Vec3 sideways{-mean_.z, 0, mean_.x};
  return growth * ((1 + gust_ * swell(along_, t)) * mean_ + 0.75 * gust_ * swell(across_, t) * sideways);
}

double WindField::growth_at(double y) const { return std::pow((std::max(y - start_y_, 0.0) + 1) / 11, shear_); }

Vec3 WindField::mean_at(double y) const { return growth_at(y) * mean_; }

}  // namespace loftwire::physics
