#pragma once

#include <memory>

#include "config/settings.hpp"
#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::server {

using protocol::monitor::MonitorProtocol;

/// Makes the state machine for one connection. There is one such function for each protocol that monitors may speak.
using MakeProtocol = std::unique_ptr<MonitorProtocol> (*)(const config::MonitorSettings&);

std::unique_ptr<MonitorProtocol> make_open_connect(const config::MonitorSettings& settings);

}  // namespace loftwire::server
