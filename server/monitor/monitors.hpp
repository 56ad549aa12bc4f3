#pragma once

#include "server/monitor/monitor_services.hpp"
#include "server/monitor/protocols.hpp"
#include "server/net/acceptor.hpp"

namespace loftwire::server {

/// What a port offers to monitors that speak one protocol.
Service monitor_service(const MonitorServices& services, MakeProtocol make_protocol);

}  // namespace loftwire::server
