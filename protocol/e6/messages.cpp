#include "protocol/e6/messages.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "formats/monitor/figures.hpp"
#include "physics/units.hpp"

namespace loftwire::protocol::e6 {
namespace {

using physics::units::degree;
using physics::units::foot;
using physics::units::mph;

/// E6 gives angles from 0 to 360.
double whole_turn_deg(double angle_deg) { return angle_deg < 0 ? angle_deg + 360 : angle_deg; }

/// E6's axis turns the other way from ours, so 352 is a fade of 8°. The components are read only where there is no
/// total, as from PiTrac, whose side spin is positive to the right.
formats::MeasuredSpin read_spin(const formats::JsonFields& fields) {
  const std::optional<double> total_rpm = flight_figure(fields, "BallData", "TotalSpin", "spin");
  if (total_rpm.value_or(0) == 0) {
    return {.total_rpm = total_rpm,
            .back_rpm = flight_figure(fields, "BallData", "BackSpin", "spin"),
            .side_rpm = flight_figure(fields, "BallData", "SideSpin", "spin")};
  }
  const double axis_deg = flight_figure(fields, "BallData", "SpinAxis", "spin axis").value_or(0);
  return formats::with_negative_total_as_topspin({total_rpm, 0 - std::remainder(axis_deg, 360)});
}

void write_deviation(JsonWriter& out, const std::string& stage, double distance_m, double offline_m) {
  const double angle_deg = distance_m > 0 ? std::asin(std::clamp(offline_m / distance_m, -1.0, 1.0)) / degree : 0;
  out.key(stage + "Distance").number(distance_m / foot, 2).key(stage + "DeviationFeet").number(offline_m / foot, 2);
  out.key(stage + "DeviationAngle").number(whole_turn_deg(angle_deg), 2);
}

void write_ball_data(JsonWriter& out, const physics::Launch& launch) {
  out.key("BallData").begin_object().key("BallSpeed").number(launch.speed_mps / foot, 2);
  out.key("LaunchAngle").number(launch.vla_deg, 2).key("LaunchDirection").number(launch.hla_deg, 2);
  out.key("TotalSpin").number(launch.spin_rpm, 1).key("SpinAxis").number(whole_turn_deg(0 - launch.axis_deg), 2);
  out.key("BackSpin").number(launch.spin_rpm * std::cos(launch.axis_deg * degree), 1);
  out.key("SideSpin").number(0 - launch.spin_rpm * std::sin(launch.axis_deg * degree), 1).end_object();
}

void write_club_data(JsonWriter& out, const golf::Strike& strike) {
  const golf::ClubData& club = strike.club_data;
  const double speed_mps = club.speed_mps.value_or(0);
  out.key("ClubData")
      .begin_object()
      .key("ClubHeadSpeed")
      .number(speed_mps / foot, 2)
      .key("ClubHeadSpeedMPH")
      .number(speed_mps / mph, 2);
  out.key("ClubAngleFace")
      .number(club.face_to_target_deg.value_or(0), 2)
      .key("ClubAnglePath")
      .number(club.path_deg.value_or(0), 2);
  out.key("SmashFactor").number(speed_mps >= 0.1 ? strike.launch.speed_mps / speed_mps : 0, 2).end_object();
}

}  // namespace

formats::MonitorEvent read_ball_data(const formats::JsonFields& fields) {
  using Kind = formats::MonitorEvent::Kind;
  formats::MonitorEvent event{
      .names = {"BallSpeed", "LaunchAngle", "LaunchDirection", "TotalSpin, or BackSpin and SideSpin"}};
  try {
    const std::optional<double> speed_mph = flight_figure(fields, "BallData", "BallSpeed", "ball speed");
    if (!speed_mph) throw InputError("ball speed (BallSpeed) is missing");
    event.sent_speed = *speed_mph;
    event.launch = {.speed_mps = *speed_mph * mph,
                    .vla_deg = flight_figure(fields, "BallData", "LaunchAngle", "launch angle"),
                    .hla_deg = flight_figure(fields, "BallData", "LaunchDirection", "launch direction"),
                    .spin = read_spin(fields)};
    if (*speed_mph != 0) event.kind = Kind::shot;
  } catch (const InputError& error) {
    event.kind = Kind::unreadable_shot;
    event.problem = error.what();
  }
  return event;
}

// Garmin's ClubHeadSpeed is in mph. PiTrac's is in feet a second, but it sends the other key as well.
golf::ClubData read_club_data(const formats::JsonFields& fields) {
  const std::optional<double> stated_mps = side_figure(fields, "ClubData", "ClubHeadSpeedMPH", mph);
  return {.speed_mps = stated_mps ? stated_mps : side_figure(fields, "ClubData", "ClubHeadSpeed", mph),
          .face_to_target_deg = side_figure(fields, "ClubData", "ClubAngleFace"),
          .path_deg = side_figure(fields, "ClubData", "ClubAnglePath")};
}

std::string ack_message(std::string_view type, std::string_view details) {
  JsonWriter out;
  return out.begin_object()
      .key("Type")
      .string("ACK")
      .key("SubType")
      .string(type)
      .key("Details")
      .string(details)
      .end_object()
      .take();
}

std::string command_message(std::string_view command) {
  JsonWriter out;
  return out.begin_object().key("Type").string("SimCommand").key("SubType").string(command).end_object().take();
}

std::string shot_complete_message(const monitor::PlayedShot& shot) {
  const physics::Outcome& outcome = shot.outcome;
  std::string location(name(outcome.surface));
  location[0] = static_cast<char>(std::toupper(location[0]));
  JsonWriter out;
  out.begin_object()
      .key("Type")
      .string("SimCommand")
      .key("SubType")
      .string("ShotComplete")
      .key("Details")
      .begin_object();
  out.key("Apex").number(outcome.apex_m / foot, 2);
  write_deviation(out, "Carry", outcome.carry_m, outcome.offline_m);
  write_deviation(out, "Total", outcome.total_m, shot.rest_offline_m);
  out.key("DistanceToPin")
      .number(outcome.holed ? 0 : shot.to_target_m / foot, 2)
      .key("BallInHole")
      .boolean(outcome.holed);
  out.key("BallLocation").string(location);
  write_ball_data(out, shot.strike.launch);
  write_club_data(out, shot.strike);
  return out.end_object().end_object().take();
}

}  // namespace loftwire::protocol::e6
