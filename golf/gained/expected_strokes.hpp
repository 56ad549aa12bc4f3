#pragma once

#include <array>
#include <string_view>

namespace loftwire::golf {

enum class LieKind { tee, fairway, rough, sand, recovery, green };
inline constexpr std::array<std::string_view, 6> lie_kind_names{"tee", "fairway", "rough", "sand", "recovery", "green"};

/// A ball, as far as the strokes still to come depend on it. By default it is in the hole.
struct Position {
  LieKind lie = LieKind::green;
  double distance_m = 0;  ///< To the pin, or from a tee the hole's length.

  bool is_holed() const { return distance_m == 0; }
};

inline constexpr double max_baseline_handicap = 54;

/// The golfer whom strokes are gained against. By default, a tour player.
struct Baseline {
  double strokes_behind_tour = 0;  ///< Over 18 holes.

  static Baseline of_handicap(double handicap) { return {5 + 1.1 * handicap}; }

  /// The strokes that they need to hole out.
  double expected(const Position& position) const;
  double gained(const Position& from, const Position& to, int strokes) const {
    return expected(from) - expected(to) - strokes;
  }
};

}  // namespace loftwire::golf
