#include "formats/monitor/recording.hpp"

#include <array>
#include <limits>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "formats/encoding/crypto.hpp"

namespace loftwire::formats {
namespace {

constexpr std::array<std::string_view, 4> recorded_event_names{"open", "sent", "reply", "close"};

std::optional<Line> next_entry(LineReader& lines) {
  while (std::optional<Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (!text.empty() && !text.starts_with("//")) return line;
  }
  return std::nullopt;
}

bool is_recording_header(std::string_view line) {
  try {
    return parse_json(line) == parse_json(recording_header);
  } catch (const InputError&) {
    return false;
  }
}

RecordedTraffic read_recorded(std::string_view line) {
  constexpr double a_year_s = 365 * 24 * 3600;
  RecordedTraffic recorded;
  const auto read_text = [&](const Json& json) {
    if (json.is_string()) recorded.bytes = json.get<std::string>();
    return json.is_string();
  };
  const auto read_base64 = [&](const Json& json) {
    if (json.is_string()) recorded.bytes = from_base64(json.get<std::string>());
    return json.is_string();
  };
  JsonBinder binder;
  binder.number("t", recorded.t, 0, a_year_s).required();
  binder.integer("connection", recorded.connection, 0, std::numeric_limits<int>::max());
  binder.choice("event", recorded.event, recorded_event_names).required();
  binder.integer("port", recorded.port, 0, 65535);
  binder.text("protocol", recorded.protocol, 64);
  binder.custom("text", "text", read_text, nullptr).custom("base64", "bytes in base 64", read_base64, nullptr);
  binder.read(parse_json(line));
  return recorded;
}

}  // namespace

std::string recording_line(const RecordedTraffic& recorded) {
  JsonWriter out;
  out.begin_object().key("t").number(recorded.t, 6).key("connection").integer(recorded.connection);
  out.key("event").string(recorded_event_names.at(static_cast<std::size_t>(recorded.event)));
  if (recorded.port != 0) out.key("port").integer(recorded.port);
  if (!recorded.protocol.empty()) out.key("protocol").string(recorded.protocol);
  is_utf8(recorded.bytes) ? out.key("text").string(recorded.bytes) : out.key("base64").string(base64(recorded.bytes));
  return out.end_object().take();
}

std::vector<RecordedTraffic> read_recording(std::string text) {
  std::istringstream input(std::move(text));
  LineReader lines(input);
  const std::optional<Line> first = next_entry(lines);
  if (!first || !is_recording_header(first->text)) {
    throw InputError("it is not a recording of version 1, as `serve --record` makes");
  }
  std::vector<RecordedTraffic> events;
  while (const std::optional<Line> line = next_entry(lines)) {
    events.push_back(on_line(line->number, [&] { return read_recorded(line->text); }));
  }
  return events;
}

}  // namespace loftwire::formats
