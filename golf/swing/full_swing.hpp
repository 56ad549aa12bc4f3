#pragma once

#include "golf/bag.hpp"
#include "golf/equipment.hpp"

namespace loftwire::golf {

/// The launch at full power. A club that the bag lacks is made from the next longer and shorter that it has.
/// The bag must hold a putter and one other club.
physics::Launch full_swing(const Bag& bag, Club club);

/// The kind among a player's own clubs that goes most nearly as far as `wanted`. It is `wanted` itself for a putter,
/// and for a player who has no other club.
Club nearest_own_kind(const std::vector<OwnClub>& own, Club wanted);

/// The same strike at another ball speed.
physics::Launch part_swing(physics::Launch full, double speed_mps);

}  // namespace loftwire::golf
