#pragma once

#include <optional>

#include "golf/club.hpp"
#include "golf/corrections.hpp"
#include "golf/strike.hpp"

/// Evidence of the unit that a strike's ball speed was really sent in, given that it was read as `read_as`.
namespace loftwire::analysis {

/// From the monitor's own carry, or else from its club speed. Nothing if they do not tell.
std::optional<golf::SpeedUnit> proven_speed_unit(const golf::Strike& strike, golf::SpeedUnit read_as);

/// From the club that is selected, which is weak: people hit part shots, and forget to change it.
std::optional<golf::SpeedUnit> likely_speed_unit(const physics::Launch& launch, golf::Club club,
                                                 golf::SpeedUnit read_as);

}  // namespace loftwire::analysis
