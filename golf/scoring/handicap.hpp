#pragma once

#include <optional>
#include <vector>

#include "golf/scoring/course_rating.hpp"

namespace loftwire::golf {

inline constexpr int min_round_handicap = -80;
inline constexpr int max_round_handicap = 432;
inline constexpr std::size_t min_handicap_holes = 9;
inline constexpr std::size_t handicap_window = 20;

/// What a handicap gives on the hole of this rank among `holes`. A plus handicap, below 0, takes from the easiest.
int strokes_received(int handicap, int rank, int holes);

/// The holes that a player finished in one round.
struct HandicapCard {
  struct PlayedHole {
    int par = 0;
    int rank = 0;  ///< Among these holes.
    int strokes = 0;
    bool picked_up = false;
  };

  TeeRating tee;  ///< Of those holes.
  std::vector<PlayedHole> holes;
};

struct Differential {
  int strokes = 0;
  int adjusted = 0;
  double value = 0;  ///< Scaled to 18 holes.
  bool counts = false;
};

/// A handicap index, with its working.
struct Handicap {
  std::optional<double> index;  ///< Unset with fewer than three cards.
  int counted = 0;
  int adjustment = 0;
  std::vector<Differential> differentials;  ///< One for each card.
};

/// The cards are oldest first. Each is adjusted by the handicap that those before it give.
Handicap handicap_from(const std::vector<HandicapCard>& cards);

/// The strokes that an index gets over the holes of a rating.
int course_handicap(double index, const TeeRating& tee);

}  // namespace loftwire::golf
