#include "protocol/json/shot_messages.hpp"

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/launch.hpp"
#include "golf/impact.hpp"
#include "golf/shape.hpp"

namespace loftwire::protocol {
namespace {

constexpr int time_decimals = 6;

JsonWriter about_shot(std::string_view type, golf::ShotId id, std::string_view bay, std::size_t expected_bytes) {
  JsonWriter out(expected_bytes);
  out.begin_object().key("type").string(type);
  if (id != 0) out.key("shot_id").integer(id).key("bay").string(bay);
  return out;
}

void add_strike(JsonWriter& out, const golf::Shot& shot) {
  formats::write_launch(out.key("launch"), shot.strike.launch);
  out.key("spin_estimated").boolean(shot.strike.spin_estimated);
  if (!shot.strike.club_data.empty()) formats::write_club_data(out.key("club_data"), shot.strike.club_data);
  if (shot.strike.monitor_carry_m) out.key("monitor_carry_m").number(shot.strike.monitor_carry_m);
  if (!shot.suspicion.empty()) out.key("suspect").string(shot.suspicion);
  if (shot.activity) {
    out.key("activity").begin_object().key("kind").string(name(shot.activity->kind));
    out.key("id").integer(shot.activity->number).end_object();
  }
  if (shot.replay_of != 0) out.key("replay_of").integer(shot.replay_of);
  if (shot.id != 0) out.key("time").string(iso_timestamp(shot.time));
  if (!shot.player.empty()) out.key("player").string(shot.player);
  if (shot.club) out.key("club").string(code(*shot.club));
  formats::write_equipment(out, shot.equipment);
  out.key("hand").string(code(shot.hand));
  out.key("aim_deg").number(shot.stance.aim_deg);
  if (shot.conditions.ball->inflated) formats::write_ball_size(out.key("ball"), *shot.conditions.ball);
  if (shot.stance.x != 0 || shot.stance.z != 0) out.key("start").vector(golf::start_of(shot));
  if (shot.course.empty()) return;
  out.key("course").string(shot.course).key("hole").integer(shot.hole);
  out.key("lie").begin_object().key("surface").string(name(shot.lie.surface));
  out.key("tilt_deg").number(shot.lie.tilt_deg).key("side_deg").number(shot.lie.side_deg);
  out.key("speed_factor").number(shot.lie.speed_factor).key("spin_factor").number(shot.lie.spin_factor).end_object();
}

/// Only what was not measured.
void add_club_estimate(JsonWriter& out, const golf::Shot& shot) {
  const golf::ClubData& measured = shot.strike.club_data;
  if (measured.face_to_target_deg && measured.path_deg && measured.speed_mps) return;
  const std::optional<golf::ClubEstimate> estimate = estimate_club(shot.strike, shot.club, *shot.conditions.ball);
  if (!estimate) return;
  out.key("club_estimate").begin_object();
  if (!measured.face_to_target_deg) out.key("face_deg").number(estimate->face_deg, 1);
  if (!measured.path_deg) out.key("path_deg").number(estimate->path_deg, 1);
  if (!measured.speed_mps) out.key("speed_mps").number(estimate->speed_mps, 1);
  out.end_object();
}

void add_sample(JsonWriter& out, const physics::Sample& sample) {
  out.key("t").number(sample.t, time_decimals).key("pos").vector(sample.pos).key("vel").vector(sample.vel);
  out.key("spin_rpm").number(sample.spin_rpm, 1).key("spin_axis").vector(sample.spin_axis);
  out.key("phase").string(name(sample.phase));
}

void add_event(JsonWriter& out, const physics::Event& event) {
  out.key("t").number(event.t, time_decimals).key("pos").vector(event.pos).key("kind").string(name(event.kind));
  const bool is_bounce = event.kind == physics::EventKind::bounce;
  if (is_bounce) out.key("surface").string(name(event.surface));
  if (is_bounce || is_impact(event.kind)) out.key("speed_mps").number(event.speed_mps);
}

}  // namespace

std::string shot_message(const golf::Shot& shot) {
  JsonWriter out = about_shot("shot", shot.id, shot.bay, 300);
  add_strike(out, shot);
  return out.end_object().take();
}

std::string position_message(const golf::Shot& shot, const physics::Sample& sample) {
  JsonWriter out = about_shot("position", shot.id, shot.bay, 220);
  add_sample(out, sample);
  return out.end_object().take();
}

std::string event_message(const golf::Shot& shot, const physics::Event& event) {
  JsonWriter out = about_shot("event", shot.id, shot.bay, 128);
  add_event(out, event);
  return out.end_object().take();
}

void add_path(JsonWriter& out, const physics::Trajectory& trajectory) {
  out.key("knots").begin_array();
  for (const physics::Sample& knot : trajectory.knots()) {
    add_sample(out.begin_object(), knot);
    out.end_object();
  }
  out.end_array().key("events").begin_array();
  for (const physics::Event& event : trajectory.events()) {
    add_event(out.begin_object(), event);
    out.end_object();
  }
  out.end_array();
}

std::string path_message(const golf::Shot& shot, const physics::Trajectory& trajectory) {
  JsonWriter out = about_shot("path", shot.id, shot.bay, 160 * (trajectory.knots().size() + 8));
  add_path(out, trajectory);
  return out.end_object().take();
}

JsonWriter open_summary(const golf::Shot& shot, const physics::Outcome& outcome, std::string_view conditions) {
  JsonWriter out = about_shot("summary", shot.id, shot.bay, 1000);
  add_strike(out, shot);
  out.key("carry_m").number(outcome.carry_m);
  out.key("free_carry_m").number(outcome.free_carry_m.value_or(outcome.carry_m));
  if (outcome.flat_carry_m) out.key("flat_carry_m").number(outcome.flat_carry_m);
  out.key("total_m").number(outcome.total_m);
  out.key("roll_m").number(outcome.roll_m);
  out.key("apex_m").number(outcome.apex_m);
  out.key("offline_m").number(outcome.offline_m);
  out.key("curve_m").number(outcome.curve_m);
  out.key("hang_s").number(outcome.hang_s);
  out.key("land_deg").number(outcome.land_deg);
  out.key("land_speed_mps").number(outcome.land_speed_mps);
  out.key("rest").vector(outcome.rest);
  out.key("surface").string(name(outcome.surface));
  out.key("holed").boolean(outcome.holed);
  if (outcome.goal) out.key("goal").boolean(true);
  out.key("shape").string(golf::shape_name(shot.strike.launch.hla_deg, outcome.curve_m, outcome.carry_m, shot.hand));
  add_club_estimate(out, shot);
  if (conditions.empty()) {
    formats::write_conditions(out.key("conditions"), shot.conditions);
  } else {
    out.key("conditions").raw(conditions);
  }
  return out;
}

std::string summary_message(const golf::Shot& shot, const physics::Outcome& outcome) {
  return open_summary(shot, outcome).end_object().take();
}

std::string suspect_message(std::string_view bay, golf::ShotId shot, std::string_view reason) {
  return about_shot("suspect", shot, bay, 160).key("reason").string(reason).end_object().take();
}

std::string club_message(std::string_view bay, golf::ShotId shot, const golf::ClubData& data) {
  JsonWriter out = about_shot("club", shot, bay, 256);
  formats::write_club_data(out.key("club_data"), data);
  return out.end_object().take();
}

}  // namespace loftwire::protocol
