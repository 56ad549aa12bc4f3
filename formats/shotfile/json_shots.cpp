#include "formats/shotfile/json_shots.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/json/launch.hpp"
#include "formats/monitor/json_fields.hpp"
#include "formats/monitor/openconnect_message.hpp"
#include "formats/monitor/verdict.hpp"
#include "formats/shotfile/record_json.hpp"
#include "formats/shotfile/row_equipment.hpp"

namespace loftwire::formats::shotfile {
namespace {

bool is_open_connect(const JsonFields& fields) {
  return std::ranges::any_of(std::array{"BallData", "ClubData", "ShotDataOptions", "DeviceID"},
                             [&](std::string_view key) { return fields.find({}, key) != nullptr; });
}

std::optional<golf::Strike> strike_of_message(std::string_view object) {
  const Verdict verdict = correct_and_check(decode_open_connect(object).event);
  if (verdict.is_error()) throw InputError(verdict.reason);
  if (verdict.kind != Verdict::Kind::shot) return std::nullopt;
  return verdict.strike;
}

golf::Strike strike_of_launch(std::string_view object) {
  Json json = parse_json(object);
  json.erase("id");
  return read_launch(json.contains("launch") ? json["launch"] : json);
}

}  // namespace

bool opens_json(LineReader& lines) {
  while (std::optional<Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty() || text.starts_with("//")) continue;
    const std::string_view inside = text.starts_with('[') ? trimmed(text.substr(1)) : text;
    const bool is_json = inside.empty() || inside.starts_with('{');
    lines.put_back(std::move(*line));
    return is_json;
  }
  throw InputError("it is empty");
}

std::optional<ShotRow> JsonShots::next() {
  do {
    while (const std::optional<JsonFrame> frame = framer_.next()) {
      if (std::optional<ShotRow> row = read_frame(*frame)) return row;
    }
    if (!exported_.empty()) return read_object(std::exchange(exported_, {}), current_line_);
  } while (feed_line());
  return std::nullopt;
}

bool JsonShots::feed_line() {
  std::optional<Line> line = lines_.next();
  // A brace in the first column starts a new row, so a row that was cut short does not swallow those after it.
  if (framer_.mid_object() && (!line || (line->text.starts_with('{') && !value_due_))) {
    if (line) lines_.put_back(std::move(*line));
    framer_.abandon();
    refuse(object_line_, "the object has no closing brace");
  }
  if (!line) return false;

  const std::string_view text = trimmed(line->text);
  current_line_ = line->number;
  value_due_ = text.ends_with(':') || text.ends_with('[');
  if (!framer_.mid_object()) {
    object_line_ = current_line_;
    const std::size_t start = text.find_first_not_of("[], \t");
    if (start == std::string_view::npos || text.starts_with("//")) return true;
    if (text[start] != '{') refuse(current_line_, "not a JSON object: " + printable(text, 40));
    if (text.size() > max_message_bytes && text.substr(2).starts_with(record_version_key)) {
      exported_ = text.substr(0, text.find_last_not_of("], \t") + 1);
      return true;
    }
  }
  framer_.feed(line->text + '\n');
  return true;
}

std::optional<ShotRow> JsonShots::read_frame(const JsonFrame& frame) {
  const std::size_t line = std::exchange(object_line_, current_line_);
  if (frame.kind != JsonFrame::Kind::object) {
    framer_ = {};
    refuse(line, fmt::format("the object is over {} KiB", max_message_bytes / 1024));
  }
  return read_object(frame.bytes, line);
}

std::optional<ShotRow> JsonShots::read_object(std::string_view object, std::size_t line) {
  try {
    const JsonFields fields(object);
    const std::optional<golf::Strike> strike =
        is_open_connect(fields) ? strike_of_message(object) : strike_of_launch(object);
    if (!strike) return std::nullopt;
    ++rows_;
    const std::string id = printable(fields.text({}, "id"));
    ShotRow row{.line = line, .id = id.empty() ? std::to_string(rows_) : id, .strike = *strike};
    row.raw = object;
    if (fields.find({}, record_version_key) != nullptr) {
      row.record = object;
      row.club = labelled_club_name(fields.text({}, "club_label"), fields.text({}, "club"));
      row.time_has_zone = true;
    }
    return row;
  } catch (const InputError& error) {
    refuse(line, error.what());
  }
}

void JsonShots::refuse(std::size_t line, std::string_view cause) {
  ++rows_;
  throw LineError(line, cause);
}

}  // namespace loftwire::formats::shotfile
