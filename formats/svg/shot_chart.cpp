#include "formats/svg/shot_chart.hpp"

#include <cassert>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/number.hpp"
#include "physics/contact/ground.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::svg {
namespace {

using physics::Vec3;
using physics::units::foot;
using physics::units::yard;

constexpr Colour grass = 0x7fb069;
constexpr Colour key_ink = 0x475569;

/// Points along a shot that include every event, so that bounces stay sharp.
std::vector<Vec3> path_points(const physics::Trajectory& trajectory) {
  constexpr int points_between_events = 48;
  std::vector<Vec3> path{trajectory.at(0).pos};
  double from = 0;
  for (const physics::Event& event : trajectory.events()) {
    for (int point = 1; point <= points_between_events && event.t > from; ++point) {
      path.push_back(trajectory.at(std::lerp(from, event.t, point / double{points_between_events})).pos);
    }
    from = event.t;
  }
  return path;
}

/// The ground under a path, wherever the path breaks new ground downrange.
std::vector<Vec3> ground_profile(const std::vector<Vec3>& path, const physics::Ground& ground) {
  std::vector<Vec3> profile;
  for (const Vec3& pos : path) {
    if (profile.empty() || pos.x > profile.back().x) profile.push_back(ground.under(pos).point);
  }
  return profile;
}

using View = Point (*)(const Vec3&);
Point from_side(const Vec3& pos) { return {pos.x / yard, pos.y / foot}; }
Point from_above(const Vec3& pos) { return {pos.x / yard, pos.z / yard}; }

std::vector<Point> seen(View view, const std::vector<Vec3>& positions) {
  std::vector<Point> points;
  points.reserve(positions.size());
  for (const Vec3& pos : positions) points.push_back(view(pos));
  return points;
}

std::string side_note(const physics::Outcome& outcome) {
  return fmt::format("Apex {:.0f} ft · hang {:.1f} s · descent {}°", outcome.apex_m / foot, outcome.hang_s,
                     fixed(outcome.land_deg, 0));
}

std::string top_note(const physics::Outcome& outcome) {
  return fmt::format("Carry {:.1f} yd · total {:.1f} yd · offline {} yd", outcome.carry_m / yard,
                     outcome.total_m / yard, fixed(outcome.offline_m / yard, 1));
}

}  // namespace

void ShotChart::add(const std::string& label, const physics::Trajectory& trajectory,
                    const physics::Conditions& conditions) {
  assert(!full());
  std::vector<Vec3> path = path_points(trajectory);
  std::vector<Vec3> ground = ground_profile(path, physics::Ground(conditions));
  const physics::Outcome& outcome = trajectory.outcome();
  shots_.push_back({label, std::move(path), std::move(ground), trajectory.at(outcome.hang_s).pos, outcome});
}

Chart ShotChart::chart(const std::string& subtitle) const {
  const Axis downrange{.label = "Downrange, yd"};
  Panel side{.title = "From the side", .x = downrange, .y = {.label = "Height, ft"}};
  Panel top{.title = "From above",
            .x = downrange,
            .y = {.label = "Right of the aim line, yd", .min_span = 4, .reversed = true}};
  for (const Track& shot : shots_) side.series.push_back({"", Mark::area, grass, seen(from_side, shot.ground)});

  for (const auto& [panel, view] : {std::pair{&side, &from_side}, std::pair{&top, &from_above}}) {
    for (std::size_t index = 0; const Track& shot : shots_) {
      const Colour colour = palette.at(index++);
      panel->series.push_back({shot.label, Mark::line, colour, seen(view, shot.path)});
      panel->series.push_back({"", Mark::rings, colour, {view(shot.landing)}});
      panel->series.push_back({"", Mark::dots, colour, {view(shot.outcome.rest)}});
    }
  }
  top.series.push_back({"First touch", Mark::rings, key_ink, {}});
  top.series.push_back({"At rest", Mark::dots, key_ink, {}});
  if (shots_.size() == 1) {
    side.note = side_note(shots_.front().outcome);
    top.note = top_note(shots_.front().outcome);
  }
  return {.title = "Ball flight", .subtitle = subtitle, .panels = {std::move(side), std::move(top)}};
}

}  // namespace loftwire::formats::svg
