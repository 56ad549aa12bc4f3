#pragma once

#include <map>

#include "golf/club.hpp"
#include "physics/launch.hpp"

namespace loftwire::golf {

/// The clubs that a player carries, each with the launch of a full, straight swing; the putter with a middling putt.
using Bag = std::map<Club, physics::Launch>;

enum class BagPreset { tour, average, beginner };
inline constexpr std::array<std::string_view, 3> bag_preset_names{"tour", "average", "beginner"};

constexpr std::string_view name(BagPreset bag) { return bag_preset_names.at(static_cast<std::size_t>(bag)); }

}  // namespace loftwire::golf
