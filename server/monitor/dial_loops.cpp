#include "server/monitor/dial_loops.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "protocol/network/ip_address.hpp"
#include "server/platform/network.hpp"

namespace loftwire::server {

std::optional<std::string> reason_not_to_dial(const config::Settings& settings, const Ports& ports,
                                              const protocol::HostPort& to) {
  using protocol::IpAddress;
  std::optional<IpAddress> address = IpAddress::parse(lower_case(to.host) == "localhost" ? "127.0.0.1" : to.host);
  const bool our_port =
      to.port == ports.stream || to.port == ports.http || std::ranges::count(ports.of_all_monitors(), to.port) > 0;
  if (!address || !our_port) return std::nullopt;
  if (address->is_unspecified()) address = IpAddress::parse(address->is_v4() ? "127.0.0.1" : "::1");
  const bool listened_on = std::ranges::any_of(settings.bind, [&](const std::string& text) {
    const IpAddress bound = *IpAddress::parse(text);
    return bound == address ||
           (bound.is_unspecified() && bound.is_v4() == address->is_v4() && platform::is_own_address(address->text()));
  });
  if (!listened_on) return std::nullopt;
  return to.text() + " is this Loftwire itself";
}

void refuse_dial_loops(const config::Settings& settings, const Ports& ports) {
  const auto check = [&](std::string_view key, const std::string& address) {
    if (address.empty()) return;
    if (const auto reason = reason_not_to_dial(settings, ports, protocol::HostPort::parse(address).value())) {
      throw Error(ErrorKind::conflict,
                  fmt::format("{}: {}, or will be once that port is free. Give the other program's address, or first "
                              "take that port from Loftwire's monitor ports",
                              key, *reason));
    }
  };
  check("monitor.forward", settings.monitor.forward);
  for (const golf::NamedBay& bay : settings.bays.plan.named) check("bays.named: forward", bay.forward);
  for (const std::string& address : settings.monitor.dial) check("monitor.dial", address);
}

}  // namespace loftwire::server
