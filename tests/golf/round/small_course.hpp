#pragma once

#include "golf/round/round.hpp"

namespace loftwire::golf::small_course {

inline constexpr physics::Point first_pin{300, 0};
inline constexpr physics::Point second_bend{220, 200};
inline constexpr physics::Point second_pin{220, 450};

/// Hole 1 is a straight par 4 over a pond, with a bunker on its right. Hole 2 is a par 5 that turns square right.
inline CoursePlan plan() {
  using physics::Circle;
  using physics::Rectangle;
  using physics::Surface;
  return {.name = "Small",
          .landscape = {.areas = {{Surface::fairway, Rectangle{{20, -20}, {280, 20}}},
                                  {Surface::water, Rectangle{{100, -30}, {140, 30}}},
                                  {Surface::sand, Circle{{250, 30}, 5}},
                                  {Surface::green, Circle{first_pin, 15}},
                                  {Surface::green, Circle{second_pin, 15}}}},
          .bounds = {{{-50, -60}, {400, -60}, {400, 500}, {-50, 500}}},
          .holes = {{.number = 1, .par = 4, .tees = {{"Back", {0, 0}}, {"Front", {15, 0}}}, .pin = first_pin},
                    {.number = 2, .par = 5, .tees = {{"Back", {0, 200}}}, .bends = {second_bend}, .pin = second_pin}}};
}

inline std::shared_ptr<const Course> course(CoursePlan from = plan()) {
  return std::make_shared<const Course>("small", std::move(from));
}

inline Round solo(RoundPlan rules = {}, CoursePlan from = plan()) {
  rules.players = {{"Ann"}};
  return {course(std::move(from)), std::move(rules)};
}

inline Round pair(RoundPlan rules = {}) {
  rules.players = {{"Ann"}, {"Bob", Hand::left, "Front"}};
  return {course(), std::move(rules)};
}

/// Plays the next stroke straight to a place, with no physics.
inline void hit_to(Round& round, physics::Point place, bool holed = false) {
  Shot shot{.id = 41};
  round.prepare(shot);
  const physics::Vec3 from = round.course().on_ground({shot.stance.x, shot.stance.z});
  const physics::Vec3 to = round.course().on_ground(place);
  round.record(round.judge(shot, {{{0, from, to - from}, {1, to, to - from}},
                                  {},
                                  {.rest = to, .surface = round.course().surface_at(place), .holed = holed}}));
}

inline void hole_it(Round& round) { hit_to(round, round.hole().pin, /*holed=*/true); }

/// Plays the next stroke by the physics, aimed as the round suggests.
inline physics::Outcome hit(Round& round, const physics::Launch& launch) {
  Shot shot{.strike = {launch}, .stance = {.aim_deg = round.turn()->aim_deg}};
  round.prepare(shot);
  const physics::Trajectory flight = fly(shot);
  round.record(round.judge(shot, flight));
  return flight.outcome();
}

inline physics::Point ball(const Round& round) { return {round.turn()->pos.x, round.turn()->pos.z}; }
inline const StrokeReport& last(const Round& round) { return round.last().value(); }
inline const Card& card(const Round& round, std::size_t player = 0) { return round.state().now.cards.at(player); }

}  // namespace loftwire::golf::small_course
