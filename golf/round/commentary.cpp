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
