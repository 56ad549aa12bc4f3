#include "server/net/ports.hpp"

#include <fmt/core.h>

#include "server/platform/network.hpp"

namespace loftwire::server {

std::vector<int> Ports::of_all_monitors() const {
  std::vector<int> all = monitor;
  for (const auto& [protocol, port] : other_protocols) all.push_back(port);
  return all;
}

std::vector<std::string> Ports::problems_now() const {
  std::vector<std::string> all = problems;
  for (const int port : of_all_monitors()) {
    if (const std::optional<std::string> program = platform::other_listener_on(port, /*we_listen=*/true)) {
      all.push_back(
          fmt::format("shares port {} with {}, so a monitor may reach either. Stop that program, or choose another "
                      "port in Settings",
                      port, *program));
    }
  }
  return all;
}

}  // namespace loftwire::server
