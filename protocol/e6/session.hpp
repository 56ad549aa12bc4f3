#pragma once

#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::e6 {

/// The simulator's side of E6 Connect, for Garmin's phone app and PiTrac. It holds and needs no secret.
extern const monitor::ProtocolKind kind;

}  // namespace loftwire::protocol::e6
