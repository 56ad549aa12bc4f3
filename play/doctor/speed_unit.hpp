#pragma once

#include <optional>

#include "play/club.hpp"
#include "play/doctor/corrections.hpp"
#include "play/strike.hpp"

/// Evidence of the unit that a strike's ball speed was really sent in, given that it was read as `read_as`.
namespace loftwire::play {

/// From the monitor's own carry, or else from its club speed. Nothing if they do not tell.
std::optional<SpeedUnit> proven_speed_unit(const Strike& strike, SpeedUnit read_as);

/// From the club that is selected, which is weak: people hit part shots, and forget to change it.
std::optional<SpeedUnit> likely_speed_unit(const physics::Launch& launch, Club club, SpeedUnit read_as);

}  // namespace loftwire::play
