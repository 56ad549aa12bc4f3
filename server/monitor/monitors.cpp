#include "server/monitor/monitors.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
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

std::optional<std::string> MonitorServices::reason_not_to_dial(const protocol::HostPort& to) const {
  using protocol::IpAddress;
  std::optional<IpAddress> address = IpAddress::parse(lower_case(to.host) == "localhost" ? "127.0.0.1" : to.host);
  const bool our_port =
      to.port == ports.stream || to.port == ports.http || std::ranges::count(ports.monitor, to.port) > 0;
  if (!address || !our_port) return std::nullopt;
  if (address->is_unspecified()) address = IpAddress::parse(address->is_v4() ? "127.0.0.1" : "::1");
  const bool listened_on = std::ranges::any_of(settings.bind, [&](const std::string& text) {
    const IpAddress bound = *IpAddress::parse(text);
    return bound == address ||
           (bound.is_unspecified() && bound.is_v4() == address->is_v4() && posix::is_own_address(address->text()));
  });
  if (!listened_on) return std::nullopt;
  return to.text() + " is this Loftwire itself";
}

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

void start_dialling(const MonitorServices& services, std::list<Dialer>& dialers) {
  const auto refuse_loop = [&](std::string_view key, const std::string& address) {
    const auto reason =
        address.empty() ? std::nullopt : services.reason_not_to_dial(protocol::HostPort::parse(address).value());
    if (reason) {
      throw std::runtime_error(
          fmt::format("{}: {}. Give the other program's address, or move Loftwire with --monitor-port", key, *reason));
    }
  };
  const config::Settings& settings = services.settings;
  refuse_loop("monitor.forward", settings.monitor.forward);
  for (const golf::NamedBay& bay : settings.bays.plan.named) refuse_loop("bays.named: forward", bay.forward);

  for (const std::string& address : settings.monitor.dial) {
    refuse_loop("monitor.dial", address);
    services.doctor.note_dial(address, "it has not answered yet");
    const auto on_failure = [&services, address](const std::string& reason) {
      if (services.doctor.dials().at(address) != reason)
        spdlog::warn("cannot reach the monitor at {}: {}; trying on", address, reason);
      services.doctor.note_dial(address, reason);
    };
    dialers.emplace_back(
        services.loop,
        Dialer::Plan{protocol::HostPort::parse(address).value(),
                     [&services, address](Connection& connection) {
                       return std::make_unique<MonitorPeer>(connection, services,
                                                            make_open_connect(services.settings.monitor), address);
                     },
                     on_failure, [&services](const auto& to) { return services.reason_not_to_dial(to); }});
  }
}

}  // namespace loftwire::server
