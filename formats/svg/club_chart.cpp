#include "formats/svg/club_chart.hpp"

#include <utility>

#include "physics/units.hpp"

namespace loftwire::formats::svg {

Chart club_chart(const golf::ClubTables& tables, std::string subtitle) {
  Panel distances{.title = "Distance against ball speed", .x = {"Ball speed (mph)"}, .y = {"Total (yd)"}};
  Panel speeds{.title = "The speed for each power",
               .x = {"Power (% of the club's range)"},
               .y = {"Ball speed (% of a full swing)"},
               .diagonal = true};
  for (const golf::ClubRange& range : tables.ranges()) {
    Series distance{.label = std::string(code(range.club)),
                    .colour = palette.at(distances.series.size() % palette.size()),
                    .points = {Point{}}};
    Series speed = distance;
    for (int percent = 1; percent <= 100; ++percent) {
      const double power = percent / 100.0;
      const double speed_mps = tables.launch_of({.club = range.club, .power = power}).speed_mps;
      distance.points.push_back({speed_mps / physics::units::mph, power * range.total_m / physics::units::yard});
      speed.points.push_back({100 * power, 100 * speed_mps / range.launch.speed_mps});
    }
    distances.series.push_back(std::move(distance));
    speeds.series.push_back(std::move(speed));
  }
  return {.title = "Clubs and power",
          .subtitle = std::move(subtitle),
          .panels = {std::move(distances), std::move(speeds)},
          .columns = 2,
          .panel_width = 560,
          .panel_height = 500};
}

}  // namespace loftwire::formats::svg
