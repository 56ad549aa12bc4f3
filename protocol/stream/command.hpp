#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "protocol/stream/subscription.hpp"

namespace loftwire::protocol::stream {

inline constexpr std::size_t max_command_bytes = std::size_t{64} * 1024;

/// What a display may say.
using Command = std::variant<Subscription>;

/// Reads one message from a display. A `subscribe` changes only the fields of `current` that it names.
/// Throws InputError.
Command read_command(std::string_view text, const Subscription& current);

}  // namespace loftwire::protocol::stream
