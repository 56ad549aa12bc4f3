#include "formats/shotfile/record_json.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/accuracy.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/json/ball_profile.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/launch.hpp"
#include "formats/shotfile/written_time.hpp"

namespace loftwire::formats::shotfile {
namespace {

using golf::record_sources;

[[gnu::always_inline]] inline void add_exact(JsonWriter& out, std::string_view key,
                                             const std::optional<double>& value) {
  if (value && std::isfinite(*value)) out.key(key).exact_number(*value);
}

void add_exact_equipment(JsonWriter& out, const golf::Equipment& equipment) {
  if (!equipment.club.loft_deg) {
    write_equipment(out, equipment);
    return;
  }
  // write_equipment() would round the loft.
  golf::Equipment rest = equipment;
  add_exact(out, "club_loft_deg", std::exchange(rest.club.loft_deg, std::nullopt));
  write_equipment(out, rest);
}

bool read_raw_hex(const Json& json, std::string& raw) {
  if (!json.is_string()) return false;
  const auto& hex = json.get_ref<const std::string&>();
  for (std::size_t at = 0; at + 1 < hex.size(); at += 2) {
    unsigned char byte = 0;
    if (std::from_chars(&hex[at], &hex[at + 2], byte, 16).ptr != &hex[at + 2]) return false;
    raw += static_cast<char>(byte);
  }
  return hex.size() % 2 == 0;
}

bool read_iso_time(const Json& json, std::chrono::system_clock::time_point& time) {
  const WrittenTime written = read_written_time(json.is_string() ? json.get<std::string>() : "");
  const auto moment = written.order_open ? std::nullopt : written.resolve(DateOrder::mdy);
  time = moment.value_or(time);
  return moment.has_value();
}

void add_shot_fields(JsonBinder& binder, golf::Shot& shot) {
  constexpr double most = std::numeric_limits<double>::max();
  const auto read_club = [&shot](const Json& json) {
    shot.club = json.is_string() ? golf::parse_club(json.get<std::string>()) : std::nullopt;
    return shot.club || json.is_null();
  };
  binder.custom(
      "time", "an ISO 8601 time", [&shot](const Json& json) { return read_iso_time(json, shot.time); }, nullptr);
  binder.required();
  binder.custom("club", "a club or null", read_club, nullptr);
  add_equipment(binder, shot.equipment);
  binder.text("player", shot.player, golf::max_name_bytes);
  binder.text("bay", shot.bay, golf::max_name_bytes);
  binder.text("device", shot.device, golf::max_name_bytes);
  binder.choice("hand", shot.hand, golf::hand_codes);
  binder.flag("spin_estimated", shot.strike.spin_estimated);
  binder.number("monitor_carry_m", shot.strike.monitor_carry_m, -most, most);
  for (const auto& [name, member] : golf::club_data_fields) {
    binder.number(fmt::format("club_data.{}", name), shot.strike.club_data.*member, -most, most);
  }
  binder.number("stance.x", shot.stance.x, -physics::limits::max_place_m, physics::limits::max_place_m);
  binder.number("stance.z", shot.stance.z, -physics::limits::max_place_m, physics::limits::max_place_m);
  binder.number("stance.aim_deg", shot.stance.aim_deg, -360, 360);
  binder.text("suspect", shot.suspicion, 200);
  binder.text("course", shot.course, golf::max_name_bytes).integer("hole", shot.hole, 0, 1000);
  binder.choice("lie.surface", shot.lie.surface, physics::surface_names);
  binder.number("lie.speed_factor", shot.lie.speed_factor, 0, 1).number("lie.spin_factor", shot.lie.spin_factor, 0, 1);
  binder.number("lie.tilt_deg", shot.lie.tilt_deg, -90, 90).number("lie.side_deg", shot.lie.side_deg, -90, 90);
}

/// The ball that a record carries, as one of `balls` if it is among them.
std::shared_ptr<const physics::BallProfile> ball_of_record(const Json& json, Balls balls) {
  if (!json.contains("ball_profile")) {
    int version = 1;
    if (json.contains("built_in_ball"))
      JsonBinder().integer("built_in_ball", version, 1, ball_profile_version).read_only("built_in_ball", json);
    return version == 1 ? physics::version_1_default_ball() : physics::default_ball();
  }
  physics::BallProfile ball = read_ball_profile(to_text(json["ball_profile"]));
  for (const auto& known : balls) {
    if (*known == ball) return known;
  }
  return std::make_shared<const physics::BallProfile>(std::move(ball));
}

}  // namespace

void add_members_before_conditions(JsonWriter& out, const golf::Record& record) {
  const golf::Shot& shot = record.shot;
  out.key(record_version_key).integer(record_version);
  out.key("time").string(iso_timestamp(shot.time)).key("timed").boolean(record.timed);
  out.key("player").string(shot.player).key("bay").string(shot.bay).key("hand").string(code(shot.hand));
  if (shot.club) out.key("club").string(code(*shot.club));
  add_exact_equipment(out, shot.equipment);
  out.key("launch").begin_object();
  add_exact(out, "speed_mps", shot.strike.launch.speed_mps);
  add_exact(out, "vla_deg", shot.strike.launch.vla_deg);
  add_exact(out, "hla_deg", shot.strike.launch.hla_deg);
  add_exact(out, "spin_rpm", shot.strike.launch.spin_rpm);
  add_exact(out, "axis_deg", shot.strike.launch.axis_deg);
  out.end_object().key("spin_estimated").boolean(shot.strike.spin_estimated);
  if (!shot.strike.club_data.empty()) {
    out.key("club_data").begin_object();
    for (const auto& [name, member] : golf::club_data_fields) add_exact(out, name, shot.strike.club_data.*member);
    out.end_object();
  }
  add_exact(out, "monitor_carry_m", shot.strike.monitor_carry_m);
  out.key("stance").begin_object();
  add_exact(out, "x", shot.stance.x);
  add_exact(out, "z", shot.stance.z);
  add_exact(out, "aim_deg", shot.stance.aim_deg);
  out.end_object();
}

void add_members_after_conditions(JsonWriter& out, const golf::Record& record) {
  const golf::Shot& shot = record.shot;
  if (!shot.suspicion.empty()) out.key("suspect").string(shot.suspicion);
  if (!shot.course.empty()) {
    out.key("course").string(shot.course).key("hole").integer(shot.hole);
    out.key("lie").begin_object().key("surface").string(name(shot.lie.surface));
    add_exact(out, "speed_factor", shot.lie.speed_factor);
    add_exact(out, "spin_factor", shot.lie.spin_factor);
    add_exact(out, "tilt_deg", shot.lie.tilt_deg);
    add_exact(out, "side_deg", shot.lie.side_deg);
    out.end_object();
  }
  out.key("excluded").boolean(record.excluded).key("source").string(record.source).key("device").string(shot.device);
  if (is_utf8(record.raw)) {
    out.key("raw").string(record.raw);
  } else {
    out.key("raw_hex").string(hex(record.raw));
  }
}

golf::Record read_exported_record(std::string_view text, const physics::Conditions& conditions, Balls balls) {
  const Json json = parse_json(text);
  if (!json.is_object() || !json.contains("launch")) throw InputError("its record has no launch");
  if (json.value(std::string(record_version_key), Json()) != record_version) {
    throw InputError(fmt::format("its record is not of version {}; upgrade Loftwire to read it", record_version));
  }
  golf::Record record{.shot = {.strike = read_launch(json["launch"]), .conditions = conditions}};
  std::size_t source = record_sources.size() - 1;
  const auto read_raw = [&record](const Json& raw) {
    if (raw.is_string()) record.raw = raw.get<std::string>();
    return raw.is_string();
  };
  JsonBinder binder;
  add_shot_fields(binder, record.shot);
  binder.flag("timed", record.timed).flag("excluded", record.excluded).choice("source", source, record_sources);
  binder.custom("raw", "text", read_raw, nullptr);
  binder.custom(
      "raw_hex", "hexadecimal", [&record](const Json& hex) { return read_raw_hex(hex, record.raw); }, nullptr);
  binder.ignore(std::string(record_version_key)).ignore("id").ignore("launch").ignore("ball_profile");
  binder.ignore("built_in_ball");
  binder.ignore("activity");  // Its number belongs to the store that it came from, and would name another round here.
  for (const analysis::MeasureInfo& measure : analysis::measures) binder.ignore(std::string(measure.key));

  const std::array ball{ball_of_record(json, balls)};
  read_with_conditions(std::move(binder), record.shot.conditions, ball, json);
  record.source = record_sources.at(source);
  if (record.shot.course.empty()) record.shot.lie = {};
  return record;
}

}  // namespace loftwire::formats::shotfile
