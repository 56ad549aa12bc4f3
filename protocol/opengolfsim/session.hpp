#pragma once

#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::opengolfsim {

/// OpenGolfSim's developer API, for monitors and button boxes.
extern const monitor::ProtocolKind kind;

}  // namespace loftwire::protocol::opengolfsim
