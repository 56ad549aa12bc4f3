#include "protocol/network/host_port.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "protocol/network/ip_address.hpp"

namespace loftwire::protocol {

std::optional<HostPort> HostPort::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return std::nullopt;
  int port = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + colon + 1, end, port).ptr != end || port < 1 || port > 65535) return std::nullopt;

  const std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) {
    const std::optional<IpAddress> address = IpAddress::parse(host.substr(1, host.size() - 2));
    return address ? std::optional(HostPort{address->text(), port}) : std::nullopt;
  }
  const auto in_a_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_'; };
  if (host.empty() || !std::all_of(host.begin(), host.end(), in_a_name)) return std::nullopt;
  return HostPort{std::string(host), port};
}

}  // namespace loftwire::protocol
