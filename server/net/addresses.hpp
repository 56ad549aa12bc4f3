#pragma once

#include <optional>
#include <string>

#include "config/settings.hpp"

/// What people are told to open and to type.
namespace loftwire::server {

/// Whether only this machine can reach the server.
bool loopback_only(const config::Settings& settings);

/// Whether this is Loftwire's own container image, which cannot see the address that people reach it by.
bool in_container();

/// Nothing in a container that has not been told.
std::optional<std::string> monitor_address(const config::Settings& settings);

/// The page's address for a browser on this computer, without a final slash.
std::string local_url(const config::Settings& settings, int http_port);

/// Without a final slash. In a container that has not been told, it is right only on the container's host.
std::string public_url(const config::Settings& settings, int http_port);

}  // namespace loftwire::server
