#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loftwire::protocol {

/// Somewhere to connect to.
struct HostPort {
  std::string host;  ///< A name or an address.
  int port = 0;

  /// "name:921", "192.168.1.20:921" or "[::1]:921".
  static std::optional<HostPort> parse(std::string_view text);
  std::string text() const {
    return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
  }

  bool operator==(const HostPort&) const = default;
};

}  // namespace loftwire::protocol
