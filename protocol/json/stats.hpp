#pragma once

#include <string>

#include "analysis/stats/stats.hpp"

namespace loftwire::protocol {

/// The body of GET /api/v1/stats.
std::string stats_document(const analysis::Stats& stats);

}  // namespace loftwire::protocol
