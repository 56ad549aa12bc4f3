#include "server/monitor/monitors.hpp"

#include <fmt/core.h>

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

}  // namespace

Service monitor_service(const MonitorServices& services, MakeProtocol make_protocol) {
  const config::MonitorSettings& settings = services.settings.monitor;
  const auto refusal = [&services, &settings, make_protocol](std::string_view reason) {
    metrics.turned_away.add(PortKind::monitor);
    services.doctor.note_turned_away(reason);
    return make_protocol(settings)->refusal(reason);
  };
  const auto make_peer = [&services, &settings, make_protocol](Connection& connection) {
    return std::make_unique<MonitorPeer>(connection, services, make_protocol(settings));
  };
  return {"monitor.max_connections", settings.max_connections, refusal, make_peer,
          [&settings](const Endpoints& from) { return reason_to_refuse_monitor(settings, from); }};
}

}  // namespace loftwire::server
