#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/json_binder.hpp"
#include "golf/shot.hpp"
#include "protocol/stream/subscription.hpp"

namespace loftwire::protocol::stream {

inline constexpr std::size_t max_command_bytes = std::size_t{64} * 1024;

struct Ping {};

struct Auth {
  std::string token;
};

struct SetBay {
  std::string bay;
  Json changes;  ///< As the body of a PATCH.
};

struct Play {
  std::string bay;
  golf::Strike strike;
  bool test = false;  ///< Nobody hit it.
};

struct Replay {
  std::string bay;
  std::optional<golf::ShotId> shot;  ///< Unset for the bay's last.
};

struct RoundCommand {
  std::string bay;
  Json body;  ///< Its "action" is "start", "end", or one that a PATCH of the round takes.
};

struct SwingCommand {
  std::string bay;
  Json body;
};

/// What a display may say.
using Command = std::variant<Subscription, Ping, Auth, SetBay, Play, Replay, RoundCommand, SwingCommand>;

/// Reads one message from a display. A `subscribe` changes only the fields of `current` that it names.
/// Throws InputError.
Command read_command(std::string_view text, const Subscription& current);

/// Reads a launch, and the flag "test" from `marks`, which may be the same object. Throws InputError.
Play read_play(std::string bay, Json launch, const Json& marks);

/// Adds the field "shot_id".
void add_shot_choice(JsonBinder& binder, std::optional<golf::ShotId>& shot);

/// Reads {} or {"shot_id": N}. Throws InputError.
std::optional<golf::ShotId> read_replay_choice(const Json& body);

}  // namespace loftwire::protocol::stream
