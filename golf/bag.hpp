#pragma once

#include <map>

#include "golf/club.hpp"
#include "golf/sport.hpp"
#include "physics/launch.hpp"

namespace loftwire::golf {

/// The clubs that a player carries, each with the launch of a full, straight swing; the putter with a middling putt.
using Bag = std::map<Club, physics::Launch>;

enum class BagPreset { tour, average, beginner };
inline constexpr std::array<std::string_view, 3> bag_preset_names{"tour", "average", "beginner"};

constexpr std::string_view name(BagPreset bag) { return bag_preset_names.at(static_cast<std::size_t>(bag)); }

/// What the bag that is used in this sport is called.
inline std::string_view bag_name(BagPreset preset, Sport sport) {
  return traits_of(sport).bag_name.empty() ? name(preset) : traits_of(sport).bag_name;
}

}  // namespace loftwire::golf
