#include "protocol/catalogue/protocols.hpp"

#include <array>

#include <fmt/core.h>

#include "protocol/e6/session.hpp"
#include "protocol/openconnect/session.hpp"
#include "protocol/opengolfsim/session.hpp"
#include "protocol/putting/session.hpp"

namespace loftwire::protocol {

const monitor::ProtocolKind& open_connect() { return openconnect::kind; }

std::span<const monitor::ProtocolKind* const> other_protocols() {
  static constexpr std::array kinds{&putting::kind, &opengolfsim::kind, &e6::kind};
  return kinds;
}

std::string port_setting(const monitor::ProtocolKind& kind) {
  return &kind == &open_connect() ? "monitor.ports" : fmt::format("monitor.{}_port", kind.id);
}

const monitor::ProtocolKind* mistaken_protocol(std::string_view message, const monitor::ProtocolKind& expected) {
  if (expected.recognises(message)) return nullptr;
  for (const monitor::ProtocolKind* kind : other_protocols()) {
    if (kind->recognises(message)) return kind;
  }
  return open_connect().recognises(message) ? &open_connect() : nullptr;
}

}  // namespace loftwire::protocol
