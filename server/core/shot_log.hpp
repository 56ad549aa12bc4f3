#pragma once

#include "server/core/flight.hpp"

namespace loftwire::server {

/// Writes the line that records a shot in the log.
void log_flight(const Flight& flight);

}  // namespace loftwire::server
