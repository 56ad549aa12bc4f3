#pragma once

#include "base/json_writer.hpp"
#include "server/monitor/monitor_services.hpp"
#include "server/net/acceptor.hpp"

namespace loftwire::server {

/// What the monitors' ports offer. The port that a connection comes to decides its protocol.
Service monitor_service(const MonitorServices& services);

/// Writes the member "protocols": each but Open Connect, with its port if it is on.
void write_other_protocols(JsonWriter& out, const Ports& ports);

}  // namespace loftwire::server
