// All that a display sends to the stream port: lines, the commands in them, and the changes that those make to a bay.

#include "config/balls.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/setup.hpp"
#include "protocol/stream/command.hpp"
#include "protocol/stream/line_splitter.hpp"
#include "protocol/stream/status_messages.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

namespace stream = protocol::stream;

/// A line that is too long is unset.
std::vector<std::optional<std::string>> stream_lines(const Pieces& pieces, std::size_t max_bytes) {
  stream::LineSplitter splitter(max_bytes);
  std::vector<std::optional<std::string>> lines;
  for (std::string_view piece : pieces) {
    while (const auto line = splitter.next(piece)) {
      require(line->too_long || line->text.size() <= max_bytes, "a line is within the limit");
      lines.push_back(line->too_long ? std::nullopt : std::optional(line->text));
    }
    require(piece.empty(), "every byte is taken");
  }
  return lines;
}

void change_bay(golf::Bay& bay, const Json& changes) {
  bay.setup = protocol::read_setup_changes(changes, config::shipped_balls()).applied_to(bay.setup);
  require_json(stream::bay_message(bay));
  require_playable(bay.setup.conditions);
  golf::Bay restored;
  const Json saved = protocol::setup_changes_json(
      {bay.setup, {"player", "hand", "club", "target_m", "aim_deg", "bag", "air", "wind", "ground", "ball"}});
  require(accepted([&] {
            return restored.setup = protocol::read_setup_changes(saved, config::shipped_balls()).applied_to({});
          }).has_value(),
          "a bay's saved changes are accepted", to_text(saved));
  require_same(stream::bay_message(bay), stream::bay_message(restored), "a bay's saved changes restore it");
}

void obey(const stream::Command& command, stream::Subscription& subscription, golf::Bay& bay) {
  if (const auto* wanted = std::get_if<stream::Subscription>(&command)) {
    subscription = *wanted;
    require(subscription.rate_hz >= 1 && subscription.rate_hz <= 240, "the rate is in range");
    for (const std::string& name : subscription.bays) require(subscription.follows(name), "a named bay is followed");
    require_json(stream::subscribed_message(subscription));
  }
  if (const auto* shot = std::get_if<stream::Play>(&command)) require_in_range(shot->strike.launch);
  if (const auto* set = std::get_if<stream::SetBay>(&command)) change_bay(bay, set->changes);
}

const Registration stream_target("stream", [](std::string_view input) {
  constexpr std::size_t limit_within_reach = 40;
  require(stream_lines({input}, limit_within_reach) == stream_lines(cut_up(input), limit_within_reach),
          "cuts change nothing");
  stream::Subscription subscription;
  golf::Bay bay;
  for (const auto& line : stream_lines({input, "\n"}, stream::max_command_bytes)) {
    try {
      if (line) obey(stream::read_command(*line, subscription), subscription, bay);
    } catch (const InputError& error) {
      require_reason(error.what());
      require_json(stream::error_message(error.what()));
    }
  }
});

}  // namespace
}  // namespace loftwire::fuzz
