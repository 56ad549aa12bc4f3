#include "protocol/stream/command.hpp"

#include <nlohmann/json.hpp>

#include "play/bay.hpp"
#include "protocol/input_error.hpp"
#include "protocol/json/form.hpp"

namespace loftwire::protocol::stream {
namespace {

constexpr std::size_t max_subscribed_bays = 1000;

Subscription read_subscription(const Json& message, Subscription wanted) {
  Form form;
  form.ignore("type");
  form.texts("bays", wanted.bays, max_subscribed_bays, play::max_name_bytes);
  form.choice("mode", wanted.mode, mode_names);
  form.number("rate_hz", wanted.rate_hz, 1, 240);
  form.read(message);
  std::sort(wanted.bays.begin(), wanted.bays.end());
  wanted.bays.erase(std::unique(wanted.bays.begin(), wanted.bays.end()), wanted.bays.end());
  return wanted;
}

}  // namespace

Command read_command(std::string_view text, const Subscription& current) {
  const Json message = parse_json(text);
  if (!message.contains("type")) throw InputError(R"(a message is an object with a type, as in {"type":"subscribe"})");
  const Json& type = message["type"];
  if (type == "subscribe") return read_subscription(message, current);
  throw InputError("unknown type " + quote(type) + "; a display may send subscribe");
}

}  // namespace loftwire::protocol::stream
