#include "server/store/shot_row.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace loftwire::server {
namespace {

using sqlite::Value;

Value nullable(const std::optional<double>& number) { return number ? Value(*number) : Value(nullptr); }
Value flag_value(bool flag) { return std::int64_t{flag ? 1 : 0}; }
std::optional<double> nullable_real(sqlite::Rows& row) {
  return row.take_null() ? std::nullopt : std::optional(row.real());
}

golf::ClubData read_club_data(const std::string& text) {
  golf::ClubData data;
  if (text.empty()) return data;
  const Json json = parse_json(text);
  for (const auto& [name, member] : golf::club_data_fields) {
    if (const auto found = json.find(name); found != json.end()) data.*member = found->get<double>();
  }
  return data;
}

physics::Surface surface_named(const std::string& name) {
  const auto* found = std::find(physics::surface_names.begin(), physics::surface_names.end(), name);
  if (found == physics::surface_names.end()) throw sqlite::Error("a shot has an unknown surface", true);
  return static_cast<physics::Surface>(found - physics::surface_names.begin());
}

// A braced list is evaluated in order, so this follows the columns.
physics::Outcome read_outcome(sqlite::Rows& row) {
  return {.carry_m = row.real(),
          .total_m = row.real(),
          .apex_m = row.real(),
          .offline_m = row.real(),
          .hang_s = row.real(),
          .land_deg = row.real(),
          .roll_m = row.real(),
          .curve_m = row.real(),
          .land_speed_mps = row.real(),
          .rest = {row.real(), row.real(), row.real()},
          .surface = surface_named(row.bytes()),
          .holed = row.integer() != 0,
          .flat_carry_m = nullable_real(row),
          .free_carry_m = nullable_real(row),
          .goal = row.integer() != 0};
}

golf::Record read_first_columns(sqlite::Rows& row, ConditionsTable& conditions) {
  golf::Record record;
  golf::Shot& shot = record.shot;
  shot.id = row.integer();
  shot.time = time_at(row.integer());
  record.session = row.integer();
  shot.player = row.bytes();
  shot.bay = row.bytes();
  shot.club = golf::parse_club(row.bytes());
  record.excluded = row.integer() != 0;
  shot.strike.launch = {row.real(), row.real(), row.real(), row.real(), row.real()};
  shot.conditions = conditions.load(row.integer());
  return record;
}

}  // namespace

Value club_value(const std::optional<golf::Club>& club) { return club ? Value(code(*club)) : Value(nullptr); }

std::string club_data_text(const golf::ClubData& data) {
  if (data.empty()) return {};
  Json json;
  for (const auto& [name, member] : golf::club_data_fields) {
    if (data.*member) json[std::string(name)] = *(data.*member);
  }
  return to_text(json);
}

const std::string& stat_columns() {
  static const std::string columns =
      "id, time_ms, session, player, bay, club, excluded, speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg, conditions";
  return columns;
}

const std::string& record_columns() {
  static const std::string columns =
      stat_columns() +
      ", wind_seed, start_x, start_z, aim_deg, hand, spin_estimated, monitor_carry_m, club_data, source, device, timed"
      ", suspect, raw, carry_m, total_m, apex_m, offline_m, hang_s, land_deg, roll_m, curve_m, land_speed_mps"
      ", rest_x, rest_y, rest_z, surface, holed, flat_carry_m, free_carry_m, goal"
      ", course, hole, lie, lie_speed, lie_spin, lie_tilt_deg";
  return columns;
}

void insert_row(sqlite::Database& store, ConditionsTable& conditions, const golf::Record& record,
                std::optional<std::int64_t> fingerprint) {
  static const std::string sql = [] {
    std::string marks = "?";
    for (const char c : record_columns()) marks += c == ',' ? ", ?" : "";
    return "INSERT OR IGNORE INTO shots (" + record_columns() + ", kicked, fingerprint) VALUES (" + marks + ", ?, ?)";
  }();
  const golf::Shot& shot = record.shot;
  const physics::Launch& launch = shot.strike.launch;
  const physics::Outcome& end = record.outcome.value();
  const std::string club_data = club_data_text(shot.strike.club_data);
  const auto on_course = [&](Value value) { return shot.course.empty() ? Value(nullptr) : value; };
  // clang-format off
  store.run(sql, {
      shot.id, milliseconds_of(shot.time), record.session, shot.player, shot.bay, club_value(shot.club),
      flag_value(record.excluded), launch.speed_mps, launch.vla_deg, launch.hla_deg, launch.spin_rpm, launch.axis_deg,
      conditions.id_of(shot.conditions), std::int64_t{shot.conditions.wind.seed},
      shot.stance.x, shot.stance.z, shot.stance.aim_deg, code(shot.hand), flag_value(shot.strike.spin_estimated),
      nullable(shot.strike.monitor_carry_m), club_data, record.source, shot.device, flag_value(record.timed),
      shot.suspicion, sqlite::Blob{record.raw}, end.carry_m, end.total_m, end.apex_m, end.offline_m, end.hang_s, end.land_deg,
      end.roll_m, end.curve_m, end.land_speed_mps, end.rest.x, end.rest.y, end.rest.z, name(end.surface),
      flag_value(end.holed), nullable(end.flat_carry_m), nullable(end.free_carry_m), flag_value(end.goal),
      on_course(shot.course), on_course(std::int64_t{shot.hole}),
      on_course(name(shot.lie.surface)), on_course(shot.lie.speed_factor), on_course(shot.lie.spin_factor),
      on_course(shot.lie.tilt_deg), flag_value(shot.conditions.ball->inflated),
      fingerprint ? Value(*fingerprint) : Value(nullptr)});
  // clang-format on
}

golf::Record read_record(sqlite::Rows& row, ConditionsTable& conditions) {
  golf::Record record = read_first_columns(row, conditions);
  golf::Shot& shot = record.shot;
  shot.conditions.wind.seed = static_cast<int>(row.integer());
  shot.stance = {row.real(), row.real(), row.real()};
  shot.hand = row.bytes() == code(golf::Hand::left) ? golf::Hand::left : golf::Hand::right;
  shot.strike.spin_estimated = row.integer() != 0;
  shot.strike.monitor_carry_m = nullable_real(row);
  shot.strike.club_data = read_club_data(row.bytes());
  record.source = row.bytes();
  shot.device = row.bytes();
  record.timed = row.integer() != 0;
  shot.suspicion = row.bytes();
  record.raw = row.bytes();
  record.outcome = read_outcome(row);
  shot.course = row.bytes();
  if (shot.course.empty()) return record;
  shot.hole = static_cast<int>(row.integer());
  shot.lie = {surface_named(row.bytes()), row.real(), row.real(), row.real()};
  return record;
}

analysis::StatShot read_stat_shot(sqlite::Rows& row, ConditionsTable& conditions) {
  golf::Record record = read_first_columns(row, conditions);
  golf::Shot& shot = record.shot;
  return {.id = shot.id,
          .session = record.session,
          .player = std::move(shot.player),
          .bay = std::move(shot.bay),
          .club = shot.club,
          .time = shot.time,
          .launch = shot.strike.launch,
          .ball = std::move(shot.conditions.ball),
          .drag_scale = shot.conditions.drag_scale,
          .lift_scale = shot.conditions.lift_scale,
          .excluded = record.excluded};
}

}  // namespace loftwire::server
