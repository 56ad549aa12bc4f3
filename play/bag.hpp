#pragma once

#include <map>

#include "physics/launch.hpp"
#include "play/club.hpp"

namespace loftwire::play {

/// The clubs that a player carries, each with the launch of a full, straight swing.
using Bag = std::map<Club, physics::Launch>;

}  // namespace loftwire::play
