#pragma once

#include <string>

#include "play/swing/swing.hpp"
#include "protocol/svg/chart.hpp"

namespace loftwire::protocol::svg {

/// Each club of the bag: its distance against ball speed, and the speed that each power asks for.
Chart club_chart(const play::ClubTables& tables, std::string subtitle);

}  // namespace loftwire::protocol::svg
