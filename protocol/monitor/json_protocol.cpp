#include "protocol/monitor/json_protocol.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/monitor/json_fields.hpp"

namespace loftwire::protocol::monitor {

void JsonProtocol::feed(std::string_view bytes) {
  if (!bytes.empty() && !closing_) framer_.feed(bytes);
}

std::optional<formats::MonitorEvent> JsonProtocol::next_event() {
  if (hung_up_) return std::nullopt;
  const std::optional<formats::JsonFrame> frame = framer_.next();
  if (!frame) return closing_ ? abandon_message() : std::nullopt;
  if (frame->kind == formats::JsonFrame::Kind::object) return read_object(frame->bytes);

  end_of_input();
  silenced_ = frame->kind == formats::JsonFrame::Kind::http_request;
  return read_fault(
      malformed_event(silenced_ ? "an HTTP request came to the launch monitor's port, which is not the display's"
                                : fmt::format("the message is over {} KiB", formats::max_message_bytes / 1024),
                      frame->bytes));
}

std::optional<formats::MonitorEvent> JsonProtocol::abandon_message() {
  if (!mid_message()) return std::nullopt;
  return read_fault(malformed_event("the message stopped before its closing brace", framer_.abandon()));
}

void JsonProtocol::hang_up() {
  hung_up_ = true;
  end_of_input();
}

formats::MonitorEvent malformed_event(std::string problem, std::string_view raw) {
  return {.kind = formats::MonitorEvent::Kind::malformed, .raw = std::string(raw), .problem = std::move(problem)};
}

std::string member_text(std::string_view message, std::string_view key) {
  if (!message.starts_with('{')) return {};
  try {
    return formats::JsonFields(message).text({}, key);
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace loftwire::protocol::monitor
