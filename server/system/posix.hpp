#pragma once

#include <map>
#include <string>
#include <vector>

/// Every call that only POSIX systems have. A port to Windows replaces posix.cpp and nothing else.
namespace loftwire::server::posix {

std::map<std::string, std::string> environment();

std::string host_name();

/// This machine's IPv4 addresses on networks that are up, loopback aside.
std::vector<std::string> lan_addresses();

/// Lets the process open as many sockets as the system allows it, and survive writing to a closed pipe.
void prepare_process();

/// Has the kernel find a vanished peer in about a minute, not its default two hours.
void tune_keep_alive(int socket);

}  // namespace loftwire::server::posix
