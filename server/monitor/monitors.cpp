#include "server/monitor/monitors.hpp"

#include <fmt/core.h>

#include "protocol/catalogue/protocols.hpp"
#include "protocol/network/ip_address.hpp"
#include "server/core/metrics.hpp"
#include "server/monitor/monitor_peer.hpp"

namespace loftwire::server {
namespace {

std::optional<std::string> reason_to_refuse_monitor(const config::MonitorSettings& settings, const Endpoints& from) {
  const protocol::IpAddress address = *protocol::IpAddress::parse(from.address);
  for (const std::string& range : settings.allow) {
    if (protocol::IpRange::parse(range)->contains(address)) return std::nullopt;
  }
  return fmt::format("{} is not among the addresses in monitor.allow", from.address);
}

const ProtocolKind& protocol_on(const Ports& ports, int port) {
  for (const ProtocolKind* kind : protocol::other_protocols()) {
    const auto found = ports.other_protocols.find(kind->id);
    if (found != ports.other_protocols.end() && found->second == port) return *kind;
  }
  return protocol::open_connect();
}

}  // namespace

Service monitor_service(const MonitorServices& services) {
  const config::MonitorSettings& settings = services.settings.monitor;
  const auto refusal = [&services](const Endpoints& from, std::string_view reason) {
    metrics.turned_away.add(PortKind::monitor);
    services.doctor.note_turned_away(from, reason);
    return protocol_on(services.ports, from.local_port).make({}, Clock::now())->refusal(reason);
  };
  const auto make_peer = [&services](Connection& connection) {
    return std::make_unique<MonitorPeer>(connection, services,
                                         protocol_on(services.ports, connection.endpoints().local_port));
  };
  return {"monitor.max_connections", settings.max_connections, refusal, make_peer,
          [&settings](const Endpoints& from) { return reason_to_refuse_monitor(settings, from); }};
}

void write_other_protocols(JsonWriter& out, const Ports& ports) {
  out.key("protocols").begin_array();
  for (const ProtocolKind* kind : protocol::other_protocols()) {
    out.begin_object()
        .key("id")
        .string(kind->id)
        .key("name")
        .string(kind->name)
        .key("setting")
        .string(protocol::port_setting(*kind));
    const auto port = ports.other_protocols.find(kind->id);
    out.key("usual_port").integer(kind->usual_port).key("port");
    (port == ports.other_protocols.end() ? out.null() : out.integer(port->second)).end_object();
  }
  out.end_array();
}

}  // namespace loftwire::server
