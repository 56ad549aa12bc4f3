#pragma once

#include <string>

#include "formats/svg/chart.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::formats::svg {

/// Each club of the bag: its distance against ball speed, and the speed that each power asks for.
Chart club_chart(const golf::ClubTables& tables, std::string subtitle);

}  // namespace loftwire::formats::svg
