#include "golf/round/commentary.hpp"

#include <array>

namespace loftwire::golf {

std::string score_text(int strokes, int par) {
  constexpr std::array names{"Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Double bogey", "Triple bogey"};
  const int over = strokes - par;
  if (strokes == 1) return "Hole in one!";
  if (over < -3) return std::to_string(-over) + " under par!";
  if (over > 3) return std::to_string(over) + " over par";
  return names.at(over + 3);
}

std::string impact_text(const physics::Trajectory& flight) {
  for (const physics::Event& event : flight.events()) {
    switch (event.kind) {
      case physics::EventKind::leaves:
      case physics::EventKind::trunk: return "Off a tree. ";
      case physics::EventKind::building: return "Off a building. ";
      case physics::EventKind::flagstick: return "Off the flagstick. ";
      case physics::EventKind::post: return "Off a post. ";
      default: break;
    }
  }
  return {};
}

std::string drop_text(const DropOption& drop) {
  constexpr std::array places{"a drop to the side", "a drop back on the line", "play again", "a free drop"};
  const std::string place = places.at(static_cast<std::size_t>(drop.kind));
  if (drop.reason == DropReason::water) return "From the water: " + place;
  if (drop.reason == DropReason::building) return "By a building: " + place;
  return (drop.penalty == 1 ? "Unplayable: one penalty stroke, and " : "Unplayable: two penalty strokes, and ") + place;
}

std::string surface_text(physics::Surface surface) {
  using enum physics::Surface;
  switch (surface) {
    case fairway:
    case fairway_soft: return "On the fairway";
    case firm: return "On firm ground";
    case rough: return "In the rough";
    case green: return "On the green";
    case sand: return "In the sand";
    case water: return "In the water";
    case tee: return "On a tee";
    case path: return "On a path";
    case fringe: return "On the fringe";
    case first_cut: return "In the first cut";
    case deep_rough: return "In deep rough";
  }
  return {};
}

}  // namespace loftwire::golf
