#pragma once

#include <optional>

namespace loftwire::physics {

/// The cubic that joins two values, with a given rate at each, over `span` seconds:
///   p(t) = p₀ + v₀·t + (3·m − 2·v₀ − v₁)·t²/h + (v₀ + v₁ − 2·m)·t³/h²      m = (p₁ − p₀)/h, h the span
/// Its error is of fourth order in h, like that of the steps it joins.
template <class Value, class Time = double>
struct Hermite {
  Time span;
  Value c0, c1, c2, c3;  ///< The coefficients of 1, t, t² and t³.

  constexpr Hermite(Value p0, Value v0, Value p1, Value v1, Time h) : span(h), c0(p0), c1(v0) {
    const Time per_h = 1 / h;
    const Value mean = per_h * (p1 - p0);
    c2 = per_h * (3.0 * mean - 2.0 * v0 - v1);
    c3 = per_h * per_h * (v0 + v1 - 2.0 * mean);
  }

  constexpr Value value(Time t) const { return c0 + t * (c1 + t * (c2 + t * c3)); }
  constexpr Value rate(Time t) const { return c1 + t * (2.0 * c2 + 3 * t * c3); }
};

/// The first time within its span at which a height falls to zero, even if it is above again by the end.
/// The height must not start below zero.
std::optional<double> first_descent(const Hermite<double>& height);

/// The time within its span at which a height stops rising and starts to fall.
std::optional<double> crest(const Hermite<double>& height);

}  // namespace loftwire::physics
