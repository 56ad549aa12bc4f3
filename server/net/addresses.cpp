#include "server/net/addresses.hpp"

#include <algorithm>

#include "protocol/http/site_policy.hpp"
#include "protocol/network/ip_address.hpp"
#include "server/net/connection.hpp"
#include "server/platform/network.hpp"
#include "server/platform/process.hpp"

namespace loftwire::server {
namespace {

/// Going by what the server listens on.
std::string detected_host(const config::Settings& settings) {
  for (const std::string& text : settings.bind) {
    const protocol::IpAddress address = *protocol::IpAddress::parse(text);
    if (address.is_unspecified()) {
      const std::vector<std::string> found = platform::lan_addresses();
      return found.empty() ? "127.0.0.1" : found.front();
    }
    if (!address.is_loopback()) return text;
  }
  return settings.bind.front();
}

}  // namespace

bool loopback_only(const config::Settings& settings) {
  return std::all_of(settings.bind.begin(), settings.bind.end(),
                     [](const std::string& text) { return protocol::IpAddress::parse(text)->is_loopback(); });
}

bool in_container() { return platform::environment()["container"] == "loftwire"; }

std::optional<std::string> monitor_address(const config::Settings& settings) {
  if (!settings.public_monitor_address.empty()) return settings.public_monitor_address;
  if (!in_container()) return detected_host(settings);
  if (!settings.public_url.empty()) return protocol::http::host_name(settings.public_url);
  return std::nullopt;
}

std::string local_url(const config::Settings& settings, int http_port) {
  const protocol::IpAddress first = *protocol::IpAddress::parse(settings.bind.front());
  const std::string loopback = first.is_v4() ? "127.0.0.1" : "::1";
  return "http://" + Endpoints{first.is_unspecified() ? loopback : first.text(), http_port}.text();
}

std::string public_url(const config::Settings& settings, int http_port) {
  const std::string& url = settings.public_url;
  if (!url.empty()) return url.substr(0, url.find_last_not_of('/') + 1);
  return "http://" + Endpoints{in_container() ? "localhost" : detected_host(settings), http_port}.text();
}

}  // namespace loftwire::server
