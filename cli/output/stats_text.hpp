#pragma once

#include <string>

#include "analysis/stats/stats.hpp"

/// Statistics in the golfer's units. Each result ends its last line.
namespace loftwire::cli {

/// The gapping table, the latest sessions and each club's trend.
std::string stats_text(const analysis::Stats& stats);

/// A header, then a row for each club.
std::string stats_csv(const analysis::Stats& stats);

}  // namespace loftwire::cli
