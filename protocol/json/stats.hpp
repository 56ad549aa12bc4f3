#pragma once

#include <string>

#include "play/stats/stats.hpp"

namespace loftwire::protocol {

/// The body of GET /api/v1/stats.
std::string stats_document(const play::Stats& stats);

}  // namespace loftwire::protocol
