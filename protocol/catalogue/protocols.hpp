#pragma once

#include <span>
#include <string>
#include <string_view>

#include "protocol/monitor/monitor_protocol.hpp"

/// The protocols that monitors may speak.
namespace loftwire::protocol {

const monitor::ProtocolKind& open_connect();
/// Each of these is off until its port is set.
std::span<const monitor::ProtocolKind* const> other_protocols();

/// The setting that holds a protocol's port or ports.
std::string port_setting(const monitor::ProtocolKind& kind);

/// The protocol that a message is plainly of, if that is not `expected`. Otherwise null.
const monitor::ProtocolKind* mistaken_protocol(std::string_view message, const monitor::ProtocolKind& expected);

}  // namespace loftwire::protocol
