#include "hermite.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace loftwire::physics {
namespace {

// The times at which the cubic is level, in order: the roots of c₁ + 2·c₂·t + 3·c₃·t², in the form that loses no
// digits when c₃ is small. The span stands in for a root that is missing or lies outside it.
std::array<double, 2> turning_points(const Hermite<double>& cubic) {
  const double discriminant = cubic.c2 * cubic.c2 - 3 * cubic.c3 * cubic.c1;
  if (discriminant <= 0) return {cubic.span, cubic.span};
  const auto root = [&](double numerator, double denominator) {
    const double t = denominator != 0 ? numerator / denominator : cubic.span;
    return t > 0 && t < cubic.span ? t : cubic.span;
  };
  const double q = -(cubic.c2 + std::copysign(std::sqrt(discriminant), cubic.c2));
  const double one = root(cubic.c1, q);
  const double other = root(q, 3 * cubic.c3);
  return {std::min(one, other), std::max(one, other)};
}

// The zero of a cubic that falls all the way from `above` to `below`: Newton's method, with bisection where it strays.
double zero_between(const Hermite<double>& cubic, double above, double below) {
  constexpr int max_iterations = 64;
  constexpr double tolerance_s = 1e-8;
  double t = below;
  for (int i = 0; i < max_iterations; ++i) {
    const double value = cubic.value(t);
    (value > 0 ? above : below) = t;
    const double rate = cubic.rate(t);
    double next = rate < 0 ? t - value / rate : -1;
    if (next < above || next > below) next = (above + below) / 2;
    if (std::abs(next - t) < tolerance_s) return next;
    t = next;
  }
  return t;
}

}  // namespace

std::optional<double> first_descent(const Hermite<double>& height) {
  // Most steps are so far up that no falling term could bring them down.
  const Hermite<double>& p = height;
  if (p.c0 + p.span * (std::min(p.c1, 0.0) + p.span * (std::min(p.c2, 0.0) + p.span * std::min(p.c3, 0.0))) > 0) {
    return std::nullopt;
  }
  const auto [first_turn, second_turn] = turning_points(height);
  double start = 0;
  for (const double end : {first_turn, second_turn, height.span}) {
    if (height.value(end) <= 0) return height.value(start) > 0 ? zero_between(height, start, end) : start;
    start = end;
  }
  return std::nullopt;
}

std::optional<double> crest(const Hermite<double>& height) {
  for (const double t : turning_points(height)) {
    if (t < height.span && height.c2 + 3 * height.c3 * t < 0) return t;
  }
  return std::nullopt;
}

}  // namespace loftwire::physics
