#include "protocol/stream/command.hpp"

#include "base/error.hpp"
#include "formats/json/launch.hpp"
#include "golf/bay.hpp"

namespace loftwire::protocol::stream {
namespace {

constexpr std::size_t max_subscribed_bays = 1000;

Subscription read_subscription(const Json& message, Subscription wanted) {
  JsonBinder binder;
  binder.texts("bays", wanted.bays, max_subscribed_bays, golf::max_name_bytes);
  binder.choice("mode", wanted.mode, mode_names);
  binder.number("rate_hz", wanted.rate_hz, 1, 240);
  binder.flag("soft_bodies", wanted.soft_bodies);
  binder.read(message);
  std::sort(wanted.bays.begin(), wanted.bays.end());
  wanted.bays.erase(std::unique(wanted.bays.begin(), wanted.bays.end()), wanted.bays.end());
  return wanted;
}

/// Takes a member out of a message, so that the rest is like the body of the same request by HTTP.
std::string take_text(Json& message, const std::string& key) {
  if (!message.contains(key) || !message[key].is_string()) {
    throw InputError("a message is an object, and this one needs \"" + key + "\" as text");
  }
  std::string text = message[key];
  message.erase(key);
  return text;
}

}  // namespace

Command read_command(std::string_view text, const Subscription& current) {
  Json message = parse_json(text);
  const std::string type = take_text(message, "type");
  if (type == "subscribe") return read_subscription(message, current);
  if (type == "ping") return Ping{};
  if (type == "auth") return Auth{take_text(message, "token")};
  if (type != "set" && type != "play" && type != "replay" && type != "round" && type != "swing") {
    throw InputError("unknown type " + quote(type) +
                     "; a display may send subscribe, auth, set, play, replay, round, swing or ping");
  }
  std::string bay = take_text(message, "bay");
  if (type == "set") return SetBay{std::move(bay), std::move(message)};
  if (type == "round") return RoundCommand{std::move(bay), std::move(message)};
  if (type == "swing") return SwingCommand{std::move(bay), std::move(message)};
  if (type == "replay") return Replay{std::move(bay), read_replay_choice(message)};
  return read_play(std::move(bay), message.contains("launch") ? message["launch"] : message, message);
}

Play read_play(std::string bay, Json launch, const Json& marks) {
  bool test = false;
  if (launch.is_object()) launch.erase("test");
  const golf::Strike strike = formats::read_launch(launch);
  JsonBinder().flag("test", test).read_only("test", marks);
  return {std::move(bay), strike, test};
}

void add_shot_choice(JsonBinder& binder, std::optional<golf::ShotId>& shot) {
  const auto read = [&shot](const Json& json) {
    if (json.is_number_integer()) shot = json.get<golf::ShotId>();
    return json.is_number_integer();
  };
  binder.custom("shot_id", "a whole number", read, nullptr);
}

std::optional<golf::ShotId> read_replay_choice(const Json& body) {
  std::optional<golf::ShotId> shot;
  JsonBinder binder;
  add_shot_choice(binder, shot);
  binder.read(body);
  return shot;
}

}  // namespace loftwire::protocol::stream
