#include "analysis/answers/yardage_card.hpp"

#include <algorithm>
#include <cmath>

#include "golf/swing/swing.hpp"

namespace loftwire::analysis {
namespace {

std::vector<double> column_of(std::span<const physics::Outcome> outcomes, double physics::Outcome::*measure) {
  std::vector<double> values;
  for (const physics::Outcome& outcome : outcomes) values.push_back(outcome.*measure);
  return values;
}

Yardage yardage_of(std::span<const physics::Outcome> outcomes) {
  return {median_of(column_of(outcomes, &physics::Outcome::carry_m)),
          median_of(column_of(outcomes, &physics::Outcome::total_m))};
}

}  // namespace

YardageCard yardage_card(const Repertoire& repertoire, const physics::Conditions& conditions, double wind_mps,
                         const BatchSimulator& simulator) {
  YardageCard card{golf::table_conditions(conditions), {-2 * wind_mps, -wind_mps, 0, wind_mps, 2 * wind_mps}};
  LaunchBatch batch;
  for (const ClubHabit& habit : repertoire) {
    batch.launches.insert(batch.launches.end(), habit.launches.begin(), habit.launches.end());
    card.rows.push_back({habit.club, habit.launches.size()});
  }
  const auto fly_rows = [&](const physics::Conditions& weather, const auto& note) {
    batch.conditions = weather;
    const std::vector<physics::Outcome> outcomes = simulator.fly(batch);
    std::span rest(outcomes);
    for (CardRow& row : card.rows) {
      note(row, rest.first(row.shots));
      rest = rest.subspan(row.shots);
    }
  };

  fly_rows({.ball = conditions.ball, .drag_scale = conditions.drag_scale, .lift_scale = conditions.lift_scale},
           [](CardRow& row, auto outcomes) { row.standard = yardage_of(outcomes); });
  for (std::size_t column = 0; column < card.tailwinds_mps.size(); ++column) {
    const double tailwind_mps = card.tailwinds_mps[column];
    physics::Conditions weather = card.conditions;
    weather.wind = {std::abs(tailwind_mps), tailwind_mps > 0 ? 180.0 : 0.0};
    fly_rows(weather, [&](CardRow& row, auto outcomes) {
      row.by_wind[column] = yardage_of(outcomes);
      if (tailwind_mps == 0) row.calm_carry_m = spread_of(column_of(outcomes, &physics::Outcome::carry_m));
    });
  }
  std::stable_sort(card.rows.begin(), card.rows.end(),
                   [](const CardRow& a, const CardRow& b) { return a.calm_carry_m.median > b.calm_carry_m.median; });
  return card;
}

}  // namespace loftwire::analysis
