#include "formats/monitor/openconnect_message.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/monitor/figures.hpp"
#include "formats/monitor/json_fields.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {
namespace {

using physics::units::mph;

constexpr std::string_view ball_section = "BallData";
constexpr std::string_view options_section = "ShotDataOptions";

struct ClubField {
  std::string_view key;
  std::optional<double> golf::ClubData::*member;
  double unit = 1;
};

constexpr std::array<ClubField, 10> club_fields{{
    {"Speed", &golf::ClubData::speed_mps, mph},
    {"AngleOfAttack", &golf::ClubData::attack_deg},
    {"FaceToTarget", &golf::ClubData::face_to_target_deg},
    {"Lie", &golf::ClubData::lie_deg},
    {"Loft", &golf::ClubData::loft_deg},
    {"Path", &golf::ClubData::path_deg},
    {"SpeedAtImpact", &golf::ClubData::speed_at_impact_mps, mph},
    {"VerticalFaceImpact", &golf::ClubData::vertical_impact},
    {"HorizontalFaceImpact", &golf::ClubData::horizontal_impact},
    {"ClosureRate", &golf::ClubData::closure_rate_dps},
}};

std::optional<double> ball_figure(const JsonFields& fields, std::string_view key, std::string_view what) {
  return flight_figure(fields, ball_section, key, what);
}

golf::ClubData read_club_data(const JsonFields& fields) {
  golf::ClubData club;
  if (fields.flag(options_section, "ContainsClubData") == false) return club;
  for (const ClubField& field : club_fields)
    club.*field.member = side_figure(fields, "ClubData", field.key, field.unit);
  return club;
}

/// Junk in one form of the spin is passed over when the other form is whole.
MeasuredSpin read_spin(const JsonFields& fields) {
  const MeasuredSpin spin{
      .total_rpm = fields.number(ball_section, "TotalSpin"),
      .axis_deg = fields.number(ball_section, "SpinAxis"),
      .back_rpm = fields.number(ball_section, "BackSpin"),
      .side_rpm = fields.number(ball_section, "SideSpin"),
  };
  const bool has_total = spin.total_rpm.value_or(0) != 0;
  const bool has_back = spin.back_rpm.value_or(0) != 0;
  if ((has_back && spin.side_rpm) || ((has_total || has_back) && spin.axis_deg)) return spin;

  for (const std::string_view key : {"TotalSpin", "BackSpin", "SideSpin"}) ball_figure(fields, key, "spin");
  // A connector that works out the axis of no spin divides 0 by 0.
  if (has_total || has_back) ball_figure(fields, "SpinAxis", "spin axis");
  return spin;
}

/// Throws InputError if a value that the flight needs is junk.
std::optional<MeasuredLaunch> read_ball_data(const JsonFields& fields) {
  if (fields.flag(options_section, "ContainsBallData") == false) return std::nullopt;
  const JsonField* section = fields.find({}, ball_section);
  if (section != nullptr && section->type != JsonField::Type::object) {
    throw InputError("the ball data (BallData) is not a JSON object");
  }
  const double speed = ball_figure(fields, "Speed", "ball speed").value_or(0);
  if (speed == 0) return std::nullopt;
  return MeasuredLaunch{
      .speed_mps = speed * mph,
      .vla_deg = ball_figure(fields, "VLA", "launch angle"),
      .hla_deg = ball_figure(fields, "HLA", "launch direction"),
      .spin = with_negative_total_as_topspin(read_spin(fields)),
  };
}

MonitorEvent read_monitor_event(const JsonFields& fields) {
  MonitorEvent event{
      .device_id = printable(trimmed(fields.text({}, "DeviceID")), max_device_id_bytes),
      .ready = fields.flag(options_section, "LaunchMonitorIsReady"),
      .ball_detected = fields.flag(options_section, "LaunchMonitorBallDetected"),
      .names = {"Speed", "VLA", "HLA", "TotalSpin, or BackSpin and SideSpin"},
      .sent_speed = fields.number(ball_section, "Speed").value_or(0),
      .club_data = read_club_data(fields),
      .shot_number = fields.text({}, "ShotNumber").substr(0, max_device_id_bytes),
  };
  const std::optional<double> carry_m = side_figure(fields, ball_section, "CarryDistance", physics::units::yard);
  if (carry_m > 0) event.carry_m = carry_m;
  try {
    if (const std::optional<MeasuredLaunch> launch = read_ball_data(fields)) {
      event.kind = MonitorEvent::Kind::shot;
      event.launch = *launch;
      event.club = golf::parse_club(fields.text({}, own_club_key));
    } else if (!event.club_data.empty()) {
      event.kind = MonitorEvent::Kind::club_data;
    }
  } catch (const InputError& error) {
    event.kind = MonitorEvent::Kind::unreadable_shot;
    event.problem = error.what();
  }
  return event;
}

OpenConnectMessage::Claim read_claim(const JsonFields& fields, const MonitorEvent& event) {
  using Claim = OpenConnectMessage::Claim;
  const auto flag = [&](std::string_view key) { return fields.flag(options_section, key); };
  if (event.kind == MonitorEvent::Kind::status && flag("IsHeartBeat") == true) return Claim::nothing;
  if (flag("ContainsClubData").value_or(!event.club_data.empty())) return Claim::club_data;
  return flag("ContainsBallData").value_or(event.kind == MonitorEvent::Kind::shot) ? Claim::ball_data : Claim::nothing;
}

}  // namespace

OpenConnectMessage decode_open_connect(std::string_view object) {
  OpenConnectMessage message;
  try {
    const JsonFields fields(object);
    message.event = read_monitor_event(fields);
    message.claim = read_claim(fields, message.event);
  } catch (const InputError& error) {
    message.event = {.kind = MonitorEvent::Kind::malformed, .problem = error.what()};
  }
  message.event.raw = object;
  return message;
}

std::string encode_open_connect(const MeasuredLaunch& launch, std::string_view device_id, std::int64_t shot_number,
                                const golf::ClubData& club) {
  // Fifteen digits undo the rounding of mph to m/s and back, so the receiver reads the number that was typed.
  std::string ball = fmt::format(R"("Speed":{:.15g})", launch.speed_mps / mph);
  const auto add = [&ball](std::string_view key, const std::optional<double>& value) {
    if (value) ball += fmt::format(R"(,"{}":{})", key, *value);
  };
  add("VLA", launch.vla_deg);
  add("HLA", launch.hla_deg.value_or(0));
  add("TotalSpin", launch.spin.total_rpm);
  add("SpinAxis", launch.spin.axis_deg);
  add("BackSpin", launch.spin.back_rpm);
  add("SideSpin", launch.spin.side_rpm);
  std::vector<std::string> club_members;
  for (const ClubField& field : club_fields) {
    if (club.*field.member)
      club_members.push_back(fmt::format(R"("{}":{:.15g})", field.key, *(club.*field.member) / field.unit));
  }
  return fmt::format(R"({{"DeviceID":{},"Units":"Yards","ShotNumber":{},"APIversion":"1","BallData":{{{}}},{})"
                     R"("ShotDataOptions":{{"ContainsBallData":true,"ContainsClubData":{}}}}})",
                     nlohmann::json(printable(device_id, max_device_id_bytes)).dump(), shot_number, ball,
                     club.empty() ? "" : fmt::format(R"("ClubData":{{{}}},)", fmt::join(club_members, ",")),
                     !club.empty());
}

}  // namespace loftwire::formats
