#include "server/addresses.hpp"

#include <algorithm>

#include "protocol/ip_address.hpp"
#include "server/posix.hpp"

namespace loftwire::server {

bool loopback_only(const config::Settings& settings) {
  return std::all_of(settings.bind.begin(), settings.bind.end(),
                     [](const std::string& text) { return protocol::IpAddress::parse(text)->is_loopback(); });
}

std::string detected_host(const config::Settings& settings) {
  for (const std::string& text : settings.bind) {
    const protocol::IpAddress address = *protocol::IpAddress::parse(text);
    if (address.is_unspecified()) {
      const std::vector<std::string> found = posix::lan_addresses();
      return found.empty() ? "127.0.0.1" : found.front();
    }
    if (!address.is_loopback()) return text;
  }
  return settings.bind.front();
}

}  // namespace loftwire::server
