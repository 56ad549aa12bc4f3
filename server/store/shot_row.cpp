#include "server/store/shot_row.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "golf/sport.hpp"
#include "server/store/damage.hpp"

namespace loftwire::server {
namespace {

using sqlite::flag_value;
using sqlite::nullable;
using sqlite::Value;

double checked_real(sqlite::Rows& row, StoredRange range) {
  const double value = row.number_or_nan();
  if (range.holds(value)) return value;
  if (std::isnan(value)) throw DamagedRow(fmt::format("{} is not a number", row.taken_column_name()));
  refuse_stored_number(row.taken_column_name(), value);
}

std::int64_t checked_integer(sqlite::Rows& row, StoredRange range) {
  const std::optional<std::int64_t> value = row.strict_integer();
  if (!value) throw DamagedRow(fmt::format("{} is not a whole number", row.taken_column_name()));
  const auto number = static_cast<double>(*value);
  if (!range.holds(number)) refuse_stored_number(row.taken_column_name(), number);
  return *value;
}

int checked_count(sqlite::Rows& row) {
  return static_cast<int>(checked_integer(row, {0, std::numeric_limits<int>::max()}));
}

double checked_figure(sqlite::Rows& row) { return checked_real(row, stored_range::outcome); }

inline std::optional<double> nullable_real(sqlite::Rows& row, StoredRange range) {
  if (row.take_null()) return std::nullopt;
  return checked_real(row, range);
}

/// Fills a text that is empty so far. Most of a shot's stay so.
void read_text(sqlite::Rows& row, std::string& text) {
  if (const std::string_view bytes = row.bytes_view(); !bytes.empty()) text.append(bytes);
}

template <typename Enum>
Enum checked_choice(sqlite::Rows& row, std::span<const std::string_view> names) {
  const std::string_view text = row.bytes_view();
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) throw DamagedRow(fmt::format("{} is \"{}\"", row.taken_column_name(), printable(text, 60)));
  return static_cast<Enum>(found - names.begin());
}

/// Every reader of a shot starts with these.
constexpr std::string_view leading_columns =
    "id, time_ms, session, player, bay, club, excluded, speed_mps, vla_deg, hla_deg, spin_rpm, axis_deg, conditions"
    ", source, course, club_label, tags";

golf::Hand read_hand(sqlite::Rows& row) {
  return row.bytes_view() == code(golf::Hand::left) ? golf::Hand::left : golf::Hand::right;
}

golf::ClubData read_club_data(std::string_view text) {
  golf::ClubData data;
  if (text.empty()) return data;
  const Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) throw DamagedRow("club_data is not a JSON object");
  for (const auto& [name, member] : golf::club_data_fields) {
    const auto found = json.find(name);
    if (found != json.end() && found->is_number()) data.*member = found->get<double>();
  }
  return data;
}

// A braced list is evaluated in order, so the members below are read in the order of the columns.
physics::Outcome read_outcome(sqlite::Rows& row) {
  return {.carry_m = checked_figure(row),
          .total_m = checked_figure(row),
          .apex_m = checked_figure(row),
          .offline_m = checked_figure(row),
          .hang_s = checked_figure(row),
          .land_deg = checked_figure(row),
          .roll_m = checked_figure(row),
          .curve_m = checked_figure(row),
          .land_speed_mps = checked_figure(row),
          .rest = {checked_figure(row), checked_figure(row), checked_figure(row)},
          .surface = checked_choice<physics::Surface>(row, physics::surface_names),
          .holed = row.integer() != 0,
          .flat_carry_m = nullable_real(row, stored_range::outcome),
          .free_carry_m = nullable_real(row, stored_range::outcome),
          .goal = row.integer() != 0};
}

std::optional<golf::ActivityId> read_activity(sqlite::Rows& row) {
  if (row.take_null()) {
    row.bytes_view();
    return std::nullopt;
  }
  return golf::ActivityId{checked_choice<golf::ActivityKind>(row, golf::activity_kind_names), checked_count(row)};
}

golf::Record read_leading_columns(golf::ShotId id, sqlite::Rows& row, ConditionsTable& conditions, Ground ground) {
  golf::Record record;
  golf::Shot& shot = record.shot;
  shot.id = id;
  shot.time = time_at(checked_integer(row, stored_range::time_ms));
  record.session = row.integer();
  read_text(row, shot.player);
  read_text(row, shot.bay);
  shot.club = golf::parse_club(row.bytes_view());
  record.excluded = row.integer() != 0;
  shot.strike.launch = {.speed_mps = checked_real(row, stored_range::speed_mps),
                        .vla_deg = checked_real(row, stored_range::launch_deg),
                        .hla_deg = checked_real(row, stored_range::launch_deg),
                        .spin_rpm = checked_real(row, stored_range::spin_rpm),
                        .axis_deg = checked_real(row, stored_range::bearing_deg)};
  const std::int64_t conditions_id = row.integer();
  shot.conditions =
      ground == Ground::loaded ? conditions.load(conditions_id) : conditions.load_without_ground(conditions_id);
  read_text(row, record.source);
  read_text(row, shot.course);
  read_text(row, shot.equipment.club.label);
  shot.equipment.tags = read_tags(row.bytes_view());
  return record;
}

/// Version 1 stored no height. Every terrain passes through the origin, and `fill_start_heights` does the other rows.
double start_height_of(const physics::Stance& stance, std::optional<double> stored) {
  if (!stored && (stance.x != 0 || stance.z != 0)) throw DamagedRow("the height of its start is unknown");
  return stored.value_or(0);
}

}  // namespace

Value club_value(const std::optional<golf::Club>& club) { return club ? Value(code(*club)) : Value(nullptr); }

std::string tags_text(const std::vector<std::string>& tags) { return tags.empty() ? "" : to_text(Json(tags)); }

std::vector<std::string> read_tags(std::string_view text) {
  std::vector<std::string> tags;
  if (text.empty()) return tags;
  for (const Json& tag : Json::parse(text, nullptr, /*allow_exceptions=*/false)) {
    if (tag.is_string()) tags.push_back(tag);
  }
  return tags;
}

std::string club_data_text(const golf::ClubData& data) {
  if (data.empty()) return {};
  Json json;
  for (const auto& [name, member] : golf::club_data_fields) {
    if (data.*member) json[std::string(name)] = *(data.*member);
  }
  return to_text(json);
}

const std::string& stat_columns() {
  static const std::string columns = std::string(leading_columns) + ", hand, spin_estimated, club_data";
  return columns;
}

const std::string& record_columns() {
  static const std::string columns =
      std::string(leading_columns) +
      ", wind_seed, start_x, start_z, aim_deg, start_y, hand, spin_estimated, monitor_carry_m, club_data"
      ", club_loft_deg, club_model, ball_label, device, timed, activity_kind, activity"
      ", suspect, raw, carry_m, total_m, apex_m, offline_m, hang_s, land_deg, roll_m, curve_m, land_speed_mps"
      ", rest_x, rest_y, rest_z, surface, holed, flat_carry_m, free_carry_m, goal"
      ", hole, lie, lie_speed, lie_spin, lie_tilt_deg, lie_side_deg";
  return columns;
}

void insert_row(sqlite::Database& store, ConditionsTable& conditions, const golf::Record& record,
                const ImportKeys& keys) {
  static const std::string sql = [] {
    std::string marks = "?";
    for (const char c : record_columns()) marks += c == ',' ? ", ?" : "";
    return "INSERT INTO shots (" + record_columns() +
           ", kicked, fingerprint, row_key, imported_player, imported_club, imported_marks) VALUES (" + marks +
           ", ?, ?, ?, ?, ?, ?)";
  }();
  const golf::Shot& shot = record.shot;
  const physics::Launch& launch = shot.strike.launch;
  const physics::Outcome& end = record.outcome.value();
  const std::string club_data = club_data_text(shot.strike.club_data);
  const golf::Equipment& equipment = shot.equipment;
  const std::string tags = tags_text(equipment.tags);
  const auto on_course = [&](Value value) { return shot.course.empty() ? Value(nullptr) : value; };
  const Value activity_kind = shot.activity ? Value(name(shot.activity->kind)) : Value(nullptr);
  const Value activity = shot.activity ? Value(std::int64_t{shot.activity->number}) : Value(nullptr);
  const std::int64_t conditions_id = conditions.id_of(shot.conditions);
  // clang-format off
  store.run(sql, {
      shot.id, milliseconds_of(shot.time), record.session, shot.player, shot.bay, club_value(shot.club),
      flag_value(record.excluded), launch.speed_mps, launch.vla_deg, launch.hla_deg, launch.spin_rpm, launch.axis_deg,
      conditions_id, record.source, on_course(shot.course), equipment.club.label, tags,
      std::int64_t{shot.conditions.wind.seed},
      shot.stance.x, shot.stance.z, shot.stance.aim_deg, golf::start_of(shot).y,
      code(shot.hand), flag_value(shot.strike.spin_estimated),
      nullable(shot.strike.monitor_carry_m), club_data,
      nullable(equipment.club.loft_deg), equipment.club.model, equipment.ball_label, shot.device,
      flag_value(record.timed), activity_kind, activity, shot.suspicion, sqlite::Blob{record.raw},
      end.carry_m, end.total_m, end.apex_m, end.offline_m, end.hang_s, end.land_deg,
      end.roll_m, end.curve_m, end.land_speed_mps, end.rest.x, end.rest.y, end.rest.z, name(end.surface),
      flag_value(end.holed), nullable(end.flat_carry_m), nullable(end.free_carry_m), flag_value(end.goal),
      on_course(std::int64_t{shot.hole}),
      on_course(name(shot.lie.surface)), on_course(shot.lie.speed_factor), on_course(shot.lie.spin_factor),
      on_course(shot.lie.tilt_deg), on_course(shot.lie.side_deg),
      static_cast<std::int64_t>(golf::sport_of(*shot.conditions.ball)),
      nullable(keys.fingerprint), nullable(keys.row), nullable(keys.player), nullable(keys.club),
      nullable(keys.marks)});
  // clang-format on
}

golf::Record read_record(golf::ShotId id, sqlite::Rows& row, ConditionsTable& conditions, Ground ground) {
  golf::Record record = read_leading_columns(id, row, conditions, ground);
  golf::Shot& shot = record.shot;
  shot.conditions.wind.seed = checked_count(row);
  shot.stance = {.x = checked_real(row, stored_range::place_m),
                 .z = checked_real(row, stored_range::place_m),
                 .aim_deg = checked_real(row, stored_range::bearing_deg)};
  const std::optional<double> start_y = nullable_real(row, stored_range::place_m);
  if (ground == Ground::left_out) shot.height_without_ground_m = start_height_of(shot.stance, start_y);
  shot.hand = read_hand(row);
  shot.strike.spin_estimated = row.integer() != 0;
  // A monitor may claim any carry at all, and it is only shown.
  if (!row.take_null()) shot.strike.monitor_carry_m = row.real();
  shot.strike.club_data = read_club_data(row.bytes_view());
  shot.equipment.club.loft_deg = nullable_real(row, stored_range::launch_deg);
  read_text(row, shot.equipment.club.model);
  read_text(row, shot.equipment.ball_label);
  read_text(row, shot.device);
  record.timed = row.integer() != 0;
  shot.activity = read_activity(row);
  read_text(row, shot.suspicion);
  read_text(row, record.raw);
  record.outcome = read_outcome(row);
  if (shot.course.empty()) return record;
  shot.hole = checked_count(row);
  shot.lie = {.surface = checked_choice<physics::Surface>(row, physics::surface_names),
              .speed_factor = checked_real(row, stored_range::lie_factor),
              .spin_factor = checked_real(row, stored_range::lie_factor),
              .tilt_deg = checked_real(row, stored_range::launch_deg),
              .side_deg = nullable_real(row, stored_range::launch_deg).value_or(0)};
  return record;
}

analysis::StatShot read_stat_shot(golf::ShotId id, sqlite::Rows& row, ConditionsTable& conditions) {
  golf::Record record = read_leading_columns(id, row, conditions, Ground::left_out);
  const analysis::UncountedKinds kinds = analysis::uncounted_kinds_of(record);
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
          .excluded = record.excluded,
          .club_label = std::move(shot.equipment.club.label),
          .uncounted_kinds = kinds,
          .swing = golf::swing_length_of(shot.equipment.tags),
          .hand = read_hand(row),
          .spin_estimated = row.integer() != 0,
          .club_data = read_club_data(row.bytes_view())};
}

}  // namespace loftwire::server
