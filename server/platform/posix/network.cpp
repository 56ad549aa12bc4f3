#include "server/platform/network.hpp"

#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace loftwire::server::platform {
namespace {

void set_socket_option(Socket socket, int level, int option, int value) {
  setsockopt(static_cast<int>(socket), level, option, &value, sizeof value);
}

}  // namespace

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

std::vector<std::string> lan_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
    addresses.emplace_back(inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
  }
  freeifaddrs(interfaces);
  return addresses;
}

// Only an address of its own can be bound.
bool is_own_address(const std::string& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(address.c_str(), nullptr, &wanted, &found) != 0) return false;
  const int probe = socket(found->ai_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  const bool own = probe >= 0 && bind(probe, found->ai_addr, found->ai_addrlen) == 0;
  close(probe);
  freeaddrinfo(found);
  return own;
}

// Binding fails if the two would overlap.
std::optional<std::string> other_listener_on(int /*port*/, bool /*we_listen*/) { return std::nullopt; }

void make_exclusive(Socket socket) { set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1); }

std::string_view advice_on_denied_port() {
  return "Ports below 1024 need a privilege: sudo setcap cap_net_bind_service=+ep PATH/TO/loftwire";
}

void limit_delivery(Socket socket, std::chrono::milliseconds limit) {
  set_socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, static_cast<int>(limit.count()));
}

void tune_keep_alive(Socket socket) {
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 30);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 10);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPCNT, 3);
}

}  // namespace loftwire::server::platform
