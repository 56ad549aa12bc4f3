#pragma once

#include <list>

#include "server/monitor/monitor_services.hpp"
#include "server/monitor/protocols.hpp"
#include "server/net/acceptor.hpp"
#include "server/net/dialer.hpp"

namespace loftwire::server {

/// What a port offers to monitors that speak one protocol.
Service monitor_service(const MonitorServices& services, MakeProtocol make_protocol);

/// Dials each monitor of `monitor.dial`, once the ports are bound. Throws std::runtime_error if any address to dial or
/// to forward to is plainly our own.
void start_dialling(const MonitorServices& services, std::list<Dialer>& dialers);

}  // namespace loftwire::server
