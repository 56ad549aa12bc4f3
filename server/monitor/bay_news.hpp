#pragma once

#include "golf/bay.hpp"
#include "protocol/monitor/monitor_protocol.hpp"
#include "server/core/flight.hpp"

/// What happens in a bay, in the terms that any protocol tells its monitor.
namespace loftwire::server {

/// Without the club's carry, which takes a table that may have to be built first.
protocol::monitor::PlayerInfo player_info(const golf::Bay& bay);

/// The pin, or on the range the point at the target's distance along the aim.
physics::Point target_of(const golf::Bay& bay);

protocol::monitor::PlayedShot played_shot(const Flight& flight, physics::Point target);

}  // namespace loftwire::server
