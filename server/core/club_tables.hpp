#pragma once

#include <memory>

#include "golf/bay.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::server {

/// The tables that a swing in this bay goes by: the putter's are for a green, and on a course the others' are for
/// fairway. Those used last are kept, but others take milliseconds to build, so this is for workers.
std::shared_ptr<const golf::ClubTables> tables_for(const golf::Bay& bay, bool putting);

/// The tables of its bag and kind of ball in standard air, which are built once. They are good enough to suggest a
/// club.
const golf::ClubTables& standard_tables(const golf::BaySetup& setup);

/// Builds all of those. Call it on another thread before a round starts, so that the I/O thread never has to.
void build_standard_tables();

}  // namespace loftwire::server
