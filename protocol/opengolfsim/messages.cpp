#include "protocol/opengolfsim/messages.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/monitor/figures.hpp"
#include "physics/units.hpp"
#include "protocol/monitor/json_protocol.hpp"

namespace loftwire::protocol::opengolfsim {
namespace {

using formats::Button;
using formats::JsonFields;
using Kind = formats::MonitorEvent::Kind;

/// Each is in the order of its enumeration.
constexpr auto command_names = std::to_array<std::string_view>(
    {"left", "right", "up", "down", "club-up", "club-down", "mulligan", "drop", "rehit"});
constexpr auto action_names = std::to_array<std::string_view>({"press", "down", "up"});
constexpr auto unit_names = std::to_array<std::string_view>({"imperial", "metric"});
constexpr auto type_names = std::to_array<std::string_view>({"shot", "device", "control"});

/// The place among `names` of a member's text. If it is missing and may be, it is the first.
std::size_t choice_in(const JsonFields& fields, std::string_view key, std::span<const std::string_view> names,
                      bool optional) {
  const std::string text = lower_case(trimmed(fields.text({}, key)));
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return found - names.begin();
  if (text.empty() && optional) return 0;
  throw InputError(
      fmt::format("{} is \"{}\", but must be one of {}", key, printable(text, 32), fmt::join(names, ", ")));
}

golf::ClubData read_club(const JsonFields& fields, double speed_unit) {
  golf::ClubData club{.speed_mps = side_figure(fields, "club", "clubSpeed", speed_unit),
                      .attack_deg = side_figure(fields, "club", "angleOfAttack"),
                      .face_to_target_deg = side_figure(fields, "club", "faceToTarget"),
                      .path_deg = side_figure(fields, "club", "clubPath"),
                      .speed_at_impact_mps = side_figure(fields, "club", "speedAtImpact", speed_unit)};
  const std::optional<double> face_to_path_deg = side_figure(fields, "club", "faceToPath");
  if (!club.face_to_target_deg && club.path_deg && face_to_path_deg)
    club.face_to_target_deg = *club.path_deg + *face_to_path_deg;
  return club;
}

void read_shot(const JsonFields& fields, Message& message) {
  formats::MonitorEvent& event = message.event;
  message.metric = choice_in(fields, "unit", unit_names, true) == 1;
  const double speed_unit = message.metric ? 1 : physics::units::mph;
  const std::optional<double> speed = flight_figure(fields, "shot", "ballSpeed", "ball speed");
  if (!speed) throw InputError("ball speed (ballSpeed) is missing");
  if (*speed == 0) return;
  event.sent_speed = *speed;
  event.states_metric = message.metric;
  event.names = {"ballSpeed", "verticalLaunchAngle", "horizontalLaunchAngle", "spinSpeed"};
  // The API's documentation has a positive axis curving left.
  const std::optional<double> left_axis_deg = flight_figure(fields, "shot", "spinAxis", "spin axis");
  event.launch = {
      .speed_mps = *speed * speed_unit,
      .vla_deg = flight_figure(fields, "shot", "verticalLaunchAngle", "launch angle"),
      .hla_deg = flight_figure(fields, "shot", "horizontalLaunchAngle", "launch direction"),
      .spin = formats::with_negative_total_as_topspin({.total_rpm = flight_figure(fields, "shot", "spinSpeed", "spin"),
                                                       .axis_deg = 0 - left_axis_deg.value_or(0)})};
  const formats::JsonField* shot = fields.find({}, "shot");
  const bool club_is_inside = fields.find("shot", "club") != nullptr && shot->type == formats::JsonField::Type::object;
  event.club_data = read_club(club_is_inside ? JsonFields(shot->spelling) : fields, speed_unit);
  event.shot_number =
      (fields.text({}, "shotId") + fields.text("shot", "shotId")).substr(0, formats::max_device_id_bytes);
  event.kind = Kind::shot;
}

void read_button(const JsonFields& fields, formats::MonitorEvent& event) {
  const std::size_t command = choice_in(fields, "command", command_names, false);
  const std::size_t action = choice_in(fields, "event", action_names, true);
  event.button = {static_cast<Button::Command>(command), static_cast<Button::Action>(action)};
  event.note = fmt::format("A button: {}, {}", command_names.at(command), action_names.at(action));
}

/// The number comes first, as in 7I.
std::string club_id(golf::Club club) {
  const std::string_view ours = code(club);
  return ours[1] >= '0' && ours[1] <= '9' ? std::string{ours[1], ours[0]} : std::string(ours);
}

void write_club(JsonWriter& out, golf::Club club, double carry_m) {
  out.key("club").begin_object().key("name").string(club_id(club)).key("id").string(club_id(club));
  out.key("distance").number(carry_m, 1).end_object();
}

}  // namespace

Message read_message(std::string_view object) {
  Message message{{.raw = std::string(object)}};
  formats::MonitorEvent& event = message.event;
  Kind if_refused = Kind::malformed;
  try {
    const JsonFields fields(object);
    const std::string_view type = type_names.at(choice_in(fields, "type", type_names, false));
    if (type == "device") event.ready = lower_case(fields.text({}, "status")) == "ready";
    if (type == "control") read_button(fields, event);
    if_refused = Kind::unreadable_shot;
    if (type == "shot") read_shot(fields, message);
  } catch (const InputError& error) {
    event.kind = if_refused;
    event.problem = error.what();
  }
  return message;
}

bool has_known_type(std::string_view object) {
  return std::ranges::count(type_names, lower_case(trimmed(monitor::member_text(object, "type")))) > 0;
}

std::string player_message(const monitor::PlayerInfo& player) {
  JsonWriter out;
  out.begin_object().key("type").string("player").key("data").begin_object().key("playerId").string(player.name);
  out.key("currentPosition").begin_object().key("x").number(player.ball.x, 2).key("y").number(player.ball.y, 2);
  out.key("z").number(player.ball.z, 2).end_object();
  write_club(out, player.club, player.club_carry_m);
  out.end_object().key("Code").integer(201).key("Player").begin_object().key("Handed").string(code(player.hand));
  return out.key("Club").string(code(player.club)).end_object().end_object().take();
}

std::string result_message(const monitor::PlayedShot& shot, double club_carry_m, bool metric) {
  const physics::Outcome& outcome = shot.outcome;
  const physics::Launch& launch = shot.strike.launch;
  JsonWriter out;
  out.begin_object().key("type").string("result").key("data").begin_object().key("result").begin_object();
  out.key("carry")
      .number(outcome.carry_m, 2)
      .key("total")
      .number(outcome.total_m, 2)
      .key("roll")
      .number(outcome.roll_m, 2);
  out.key("height").number(outcome.apex_m, 2).key("lateral").number(shot.rest_offline_m, 2).end_object();
  write_club(out, shot.club, club_carry_m);
  out.key("shot").begin_object().key("ballSpeed").number(launch.speed_mps / (metric ? 1 : physics::units::mph));
  out.key("verticalLaunchAngle").number(launch.vla_deg).key("horizontalLaunchAngle").number(launch.hla_deg);
  out.key("spinSpeed").number(launch.spin_rpm).key("spinAxis").number(0 - launch.axis_deg).end_object();
  return out.key("sessionId").integer(1).end_object().key("Code").integer(200).end_object().take();
}

std::string error_message(std::string_view reason) {
  JsonWriter out;
  return out.begin_object()
      .key("type")
      .string("error")
      .key("message")
      .string(reason)
      .key("Code")
      .integer(501)
      .end_object()
      .take();
}

}  // namespace loftwire::protocol::opengolfsim
