#include "formats/monitor/openconnect_message.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/monitor/json_fields.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {
namespace {

using physics::units::mph;

constexpr std::string_view ball_section = "BallData";
constexpr std::string_view options_section = "ShotDataOptions";

/// No club or carry figure comes near this. Monitors mark a missing one with 16777215 or the largest float.
constexpr double max_side_figure = 100'000;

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

/// A number that the flight does not need, so junk counts as missing.
std::optional<double> side_figure(const JsonFields& fields, std::string_view section, std::string_view key,
                                  double unit) {
  const std::optional<double> value = fields.number(section, key);
  if (!value || std::abs(*value) > max_side_figure) return std::nullopt;
  return *value * unit;
}

/// A number that the flight needs, so junk is refused.
std::optional<double> ball_figure(const JsonFields& fields, std::string_view key, std::string_view what) {
  const JsonField* field = fields.find(ball_section, key);
  if (field == nullptr) return std::nullopt;
  if (const auto value = field->number()) return value;
  throw InputError(fmt::format("{} ({}) is not a number: {}", what, key, printable(field->spelling, 32)));
}

golf::ClubData read_club_data(const JsonFields& fields) {
  const std::optional<bool> flagged = fields.flag(options_section, "ContainsClubData");
  if (flagged == false) return {};
  golf::ClubData club;
  bool all_zero = true;
  for (const ClubField& field : club_fields) {
    club.*field.member = side_figure(fields, "ClubData", field.key, field.unit);
    all_zero = all_zero && (club.*field.member).value_or(0) == 0;
  }
  // With no flag to vouch for it, a section of zeros is the connector's blank form.
  return !flagged && all_zero ? golf::ClubData{} : club;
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

/// All but the unit, which comes before the check of the speed's range.
void correct(golf::Strike& strike, const golf::Corrections& corrections) {
  constexpr double max_hla_deg = physics::limits::max_hla_deg;
  physics::Launch& launch = strike.launch;
  if (corrections.mirror_hla) launch.hla_deg = 0 - launch.hla_deg;
  if (corrections.mirror_spin) launch.axis_deg = 0 - launch.axis_deg;
  if (corrections.aim_offset_deg != 0)
    launch.hla_deg = std::clamp(launch.hla_deg + corrections.aim_offset_deg, -max_hla_deg, max_hla_deg);
  if (corrections.estimate_zero_spin && launch.spin_rpm == 0) {
    launch.spin_rpm = golf::estimate_spin_rpm(launch.speed_mps, launch.vla_deg);
    strike.spin_estimated = true;
  }
}

/// Club speed is taken to be in the ball speed's unit, unless it is far more believable as it stands.
void correct_club_speed(MonitorEvent& report, golf::SpeedUnit unit) {
  golf::ClubData& club = report.strike.club_data;
  if (unit == golf::SpeedUnit::mph || club.speed_mps <= 0) return;
  const double factor = size_of(unit) / mph;
  const auto oddness = [&](double by) {
    return std::abs(std::log(report.strike.launch.speed_mps / (by * *club.speed_mps) / 1.3));
  };
  if (report.kind == MonitorEvent::Kind::shot && oddness(1) < oddness(factor)) return;
  for (std::optional<double>* speed : {&club.speed_mps, &club.speed_at_impact_mps}) {
    if (*speed) **speed *= factor;
  }
}

std::optional<golf::Strike> read_strike(const JsonFields& fields, const golf::Corrections& corrections) {
  if (fields.flag(options_section, "ContainsBallData") == false) return std::nullopt;
  const JsonField* section = fields.find({}, ball_section);
  if (section != nullptr && section->type != JsonField::Type::object) {
    throw InputError("the ball data (BallData) is not a JSON object");
  }
  const double speed = ball_figure(fields, "Speed", "ball speed").value_or(0);
  if (speed == 0) return std::nullopt;

  const MeasuredLaunch measured{
      .speed_mps = speed * size_of(corrections.speed_unit),
      .vla_deg = ball_figure(fields, "VLA", "launch angle"),
      .hla_deg = ball_figure(fields, "HLA", "launch direction"),
      .spin = read_spin(fields),
  };
  golf::Strike strike = make_strike(measured, {"Speed", "VLA", "HLA", "TotalSpin, or BackSpin and SideSpin"});
  const std::optional<double> carry_m = side_figure(fields, ball_section, "CarryDistance", physics::units::yard);
  correct(strike, corrections);
  if (carry_m > 0) strike.monitor_carry_m = carry_m;
  return strike;
}

MonitorEvent read_report(const JsonFields& fields, const Corrector& corrector) {
  MonitorEvent report;
  report.device_id = printable(trimmed(fields.text({}, "DeviceID")), max_device_id_bytes);
  report.ready = fields.flag(options_section, "LaunchMonitorIsReady");
  report.ball_detected = fields.flag(options_section, "LaunchMonitorBallDetected");
  report.shot_number = fields.text({}, "ShotNumber").substr(0, max_device_id_bytes);
  report.sent_speed = fields.number(ball_section, "Speed").value_or(0);
  const golf::Corrections corrections = corrector ? corrector(report.device_id) : golf::Corrections{};
  try {
    if (const auto strike = read_strike(fields, corrections)) {
      report.kind = MonitorEvent::Kind::shot;
      report.strike = *strike;
    }
  } catch (const InputError& error) {
    report.kind = MonitorEvent::Kind::refused;
    report.reason = error.what();
    return report;
  }
  report.strike.club_data = read_club_data(fields);
  correct_club_speed(report, corrections.speed_unit);
  if (report.kind == MonitorEvent::Kind::status && !report.strike.club_data.empty())
    report.kind = MonitorEvent::Kind::club_data;

  const bool mere_heartbeat =
      report.kind == MonitorEvent::Kind::status && fields.flag(options_section, "IsHeartBeat") == true;
  if (!mere_heartbeat) {
    report.claims_ball_data =
        fields.flag(options_section, "ContainsBallData").value_or(report.kind == MonitorEvent::Kind::shot);
    report.claims_club_data =
        fields.flag(options_section, "ContainsClubData").value_or(!report.strike.club_data.empty());
  }
  if (report.kind == MonitorEvent::Kind::shot && report.strike.launch.speed_mps < corrections.min_speed_mps) {
    report.kind = MonitorEvent::Kind::ignored;
    report.reason = fmt::format("at {:.1f} mph the ball was slower than this device's minimum of {:.1f} mph",
                                report.strike.launch.speed_mps / mph, corrections.min_speed_mps / mph);
  }
  return report;
}

}  // namespace

MonitorEvent decode_open_connect(std::string_view object, const Corrector& corrector) {
  MonitorEvent report;
  try {
    report = read_report(JsonFields(object), corrector);
  } catch (const InputError& error) {
    report.kind = MonitorEvent::Kind::malformed;
    report.reason = error.what();
  }
  report.raw = object;
  return report;
}

std::string encode_open_connect(const MeasuredLaunch& launch, std::string_view device_id, std::int64_t shot_number) {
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
  return fmt::format(R"({{"DeviceID":{},"Units":"Yards","ShotNumber":{},"APIversion":"1","BallData":{{{}}},)"
                     R"("ShotDataOptions":{{"ContainsBallData":true,"ContainsClubData":false}}}})",
                     nlohmann::json(printable(device_id, max_device_id_bytes)).dump(), shot_number, ball);
}

}  // namespace loftwire::formats
