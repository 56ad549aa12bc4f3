#include "golf/swing/computer_player.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "golf/swing/full_swing.hpp"
#include "golf/swing/shot_plan.hpp"

namespace loftwire::golf {

ComputerPlayer::ComputerPlayer(int seed, const Skill& skill)
    : skill_(skill),
      random_(static_cast<std::mt19937::result_type>(seed)),
      usual_axis_deg_(normal(skill_.own_curve_deg)) {}

ChosenShot ComputerPlayer::play(const Round& round, const ClubTables& tables, const physics::Conditions& conditions) {
  const Turn turn = round.turn().value();
  Shot shot{.conditions = conditions};
  round.prepare(shot);
  shot.stance.aim_deg = turn.aim_deg;
  shot.conditions.wind.gust_pct = 0;  // Nobody knows the next gust.
  return attempt(plan_stroke(round, turn, shot, tables), tables);
}

ChosenShot ComputerPlayer::practise(double target_m, const ClubTables& tables) {
  const Club club = tables.club_for(target_m, {});
  const double power = std::clamp(target_m / tables.range_of(club).total_m, min_power, 1.0);
  return attempt({club, tables.estimate({.club = club, .power = power})}, tables);
}

ChosenShot ComputerPlayer::attempt(const ChosenShot& meant, const ClubTables& tables) {
  const double speed_mps = meant.launch.speed_mps;
  if (meant.club == Club::pt) {
    physics::Launch putt = part_swing(meant.launch, speed_mps * (1 + normal(skill_.putt_pace)));
    putt.hla_deg += normal(skill_.putt_line_deg);
    return {meant.club, putt};
  }

  // The less of a swing, the harder its length is to judge.
  const double effort = speed_mps / tables.range_of(meant.club).launch.speed_mps;
  const double pace = normal(std::lerp(skill_.chip_pace, skill_.full_swing_pace, effort));
  physics::Launch launch = part_swing(meant.launch, speed_mps * (1 + pace));
  launch.hla_deg += normal(skill_.start_line_deg);
  // The same open face tilts the axis less, the more loft there is.
  launch.axis_deg = (usual_axis_deg_ + normal(skill_.curve_deg)) * std::min(1.0, 15 / launch.vla_deg);
  launch.vla_deg += normal(skill_.launch_angle_deg);
  launch.spin_rpm *= 1 + normal(skill_.spin_share);

  if (const double luck = uniform(); luck < skill_.mishit_share / 2) {
    launch = part_swing(launch, launch.speed_mps * std::lerp(0.6, 0.85, uniform()));
  } else if (luck < skill_.mishit_share) {
    launch.vla_deg *= std::lerp(0.35, 0.65, uniform());
    launch.spin_rpm *= 0.7;
  }
  return {meant.club, launch};
}

double ComputerPlayer::uniform() { return (static_cast<double>(random_()) + 0.5) * 0x1p-32; }

// Box and Muller's transform, cut at three deviations so that every launch stays within the accepted range.
double ComputerPlayer::normal(double deviation) {
  const double radius = std::sqrt(-2 * std::log(uniform()));
  return deviation * std::clamp(radius * std::cos(2 * std::numbers::pi * uniform()), -3.0, 3.0);
}

}  // namespace loftwire::golf
