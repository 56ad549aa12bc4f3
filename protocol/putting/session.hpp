#pragma once

#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::putting {

/// Webcam putting, as cam-putting-py speaks it: one HTTP POST for each putt, on a connection of its own.
extern const monitor::ProtocolKind kind;

}  // namespace loftwire::protocol::putting
