#pragma once

#include <optional>
#include <string>

#include "config/settings.hpp"
#include "protocol/network/host_port.hpp"
#include "server/net/ports.hpp"

/// Dialling or forwarding to one of the server's own ports would make a loop.
namespace loftwire::server {

std::optional<std::string> reason_not_to_dial(const config::Settings& settings, const Ports& ports,
                                              const protocol::HostPort& to);

/// Throws an Error if an address to dial or to forward to is plainly among those ports.
void refuse_dial_loops(const config::Settings& settings, const Ports& ports);

}  // namespace loftwire::server
