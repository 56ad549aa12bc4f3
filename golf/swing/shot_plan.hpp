#pragma once

#include "golf/swing/computer_player.hpp"

namespace loftwire::golf {

/// The stroke that a sensible golfer would try for, found by rehearsing a few in the real physics.
/// `shot` is prepared for the turn, and aimed at its `aim_deg`.
ChosenShot plan_stroke(const Round& round, const Turn& turn, const Shot& shot, const ClubTables& tables);

}  // namespace loftwire::golf
