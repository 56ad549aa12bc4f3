#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::server::platform {

/// Wide enough for a socket of either system.
using Socket = std::uintptr_t;

std::string host_name();

/// This machine's IPv4 addresses on networks that are up, loopback aside. The likeliest to reach a phone is first.
std::vector<std::string> lan_addresses();

/// Whether this machine has that IP address, loopback included.
bool is_own_address(const std::string& address);

/// Names another program that listens on this port, on a system that might let us bind beside it. Windows does, if the
/// two name different addresses, and connections then go to one or the other with no error for either.
/// If `we_listen` there too, a listener whose owner the system does not tell is taken to be our own.
std::optional<std::string> other_listener_on(int port, bool we_listen = false);

/// Readies a socket to listen: no other program can share its port, and a restart can have it again at once.
void make_exclusive(Socket socket);

/// What a user can do when the system denies access to a port.
std::string_view advice_on_denied_port();

/// Has the kernel end a connection whose bytes go unacknowledged for this long.
void limit_delivery(Socket socket, std::chrono::milliseconds limit);

/// Has the kernel find a vanished peer in about a minute, not its default two hours.
void tune_keep_alive(Socket socket);

}  // namespace loftwire::server::platform
