#pragma once

#include <array>

#include "analysis/answers/repertoire.hpp"
#include "analysis/batch_simulator.hpp"

namespace loftwire::analysis {

/// The medians of a club's shots.
struct Yardage {
  double carry_m = 0;
  double total_m = 0;
};

struct CardRow {
  AnsweredClub club;
  std::size_t shots = 0;
  Yardage standard;  ///< In calm standard air, on fairway, as gapping has it.
  Spread calm_carry_m;
  std::array<Yardage, 5> by_wind;  ///< One for each of the card's `tailwinds_mps`.
};

struct YardageCard {
  physics::Conditions conditions;  ///< Level and calm.
  std::array<double, 5> tailwinds_mps{};
  std::vector<CardRow> rows;  ///< The longest carry first.
};

/// Flies every shot again in the air and on the turf of `conditions`: in calm, and into and with once and twice
/// `wind_mps`.
YardageCard yardage_card(const Repertoire& repertoire, const physics::Conditions& conditions, double wind_mps,
                         const BatchSimulator& simulator);

}  // namespace loftwire::analysis
