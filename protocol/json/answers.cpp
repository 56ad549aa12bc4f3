#include "protocol/json/answers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/answers/club_story.hpp"
#include "base/json_writer.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/launch.hpp"
#include "protocol/json/shot_messages.hpp"
#include "protocol/json/stats.hpp"

namespace loftwire::protocol {
namespace {

constexpr int centimetres = 2;

/// Empty if every club is the player's own.
std::string stand_in_note(const Basis& basis) {
  std::vector<std::string_view> missing;
  bool scaled = false;
  for (const analysis::ClubHabit& habit : basis.repertoire) {
    if (!habit.club.own) missing.push_back(habit.club.label.empty() ? code(habit.club.kind) : habit.club.label);
    scaled = scaled || habit.club.scaled;
  }
  if (missing.empty()) return {};
  if (scaled) {
    return fmt::format("Scaled from your other clubs until each has {} stored shots: {}.", analysis::min_own_shots,
                       fmt::join(missing, ", "));
  }
  return fmt::format("Too few stored shots ({} with a club are needed), so the {} bag stands in.",
                     analysis::min_own_shots, bag_name(basis.bag, basis.sport));
}

void add_answered_club(JsonWriter& out, const analysis::AnsweredClub& club) {
  out.key("club").string(code(club.kind)).key("club_label").string(club.label);
  out.key("own").boolean(club.own).key("scaled").boolean(club.scaled).key("swing").string(name(club.swing));
}

JsonWriter open_answer(const Basis& basis) {
  JsonWriter out;
  out.begin_object().key("player").string(basis.player).key("bag").string(name(basis.bag));
  out.key("note").string(stand_in_note(basis));
  write_counting(out.key("counting"), basis.counting);
  return out;
}

void write_yardage(JsonWriter& out, const analysis::Yardage& yardage) {
  out.begin_object().key("carry_m").number(yardage.carry_m, centimetres);
  out.key("total_m").number(yardage.total_m, centimetres).end_object();
}

template <typename Numbers>
void write_numbers(JsonWriter& out, const Numbers& numbers) {
  out.begin_array();
  for (const double number : numbers) out.number(number);
  out.end_array();
}

void write_choice(JsonWriter& out, const analysis::Choice& choice) {
  add_answered_club(out.begin_object(), choice.club);
  out.key("speed_share").number(choice.speed_share).key("aim_deg").number(choice.aim_deg);
  out.key("chip_out").boolean(choice.chip_out);
  out.key("strokes").number(choice.strokes).key("total_m").number(choice.total_m, centimetres);
  out.key("odds").begin_object();
  for (std::size_t i = 0; i < choice.odds.size(); ++i) out.key(analysis::finish_names.at(i)).number(choice.odds.at(i));
  out.end_object().key("cloud").begin_array();
  for (const auto& [rest, finish] : choice.cloud) {
    out.begin_object().key("rest").begin_array().number(rest.x, 1).number(rest.z, 1).end_array();
    out.key("finish").string(analysis::finish_names.at(static_cast<std::size_t>(finish))).end_object();
  }
  out.end_array().end_object();
}

void write_putt_read(JsonWriter& out, const analysis::PuttRead& read) {
  const double distance_m = std::hypot(read.cup.x - read.start.x, read.cup.z - read.start.z);
  // A line that is wider still passes too far from the cup to be told by a point beside it.
  const physics::Point aside = physics::heading(std::clamp(read.launch.hla_deg, -60.0, 60.0));
  out.begin_object().key("pos").vector(read.start).key("cup").vector(read.cup);
  out.key("distance_m").number(distance_m).key("rise_m").number(read.cup.y - read.start.y);
  out.key("holes").boolean(read.flight.outcome().holed);
  out.key("aim_deg").number(read.aim_deg()).key("aim_off_deg").number(read.launch.hla_deg);
  out.key("aim_off_m").number(distance_m * aside.z / aside.x);
  out.key("plays_like_m").number(read.plays_like_m);
  formats::write_launch(out.key("launch"), read.launch);
  add_path(out.key("path").begin_object(), read.flight);
  out.end_object().end_object();
}

void write_launch_point(JsonWriter& out, const analysis::LaunchPoint& point) {
  out.begin_object().key("vla_deg").number(point.vla_deg).key("spin_rpm").number(point.spin_rpm, 0);
  out.key("carry_m").number(point.carry_m, centimetres).key("total_m").number(point.total_m, centimetres).end_object();
}

void write_grid_cell(JsonWriter& out, double length_m) { out.number(length_m, centimetres); }
void write_grid_cell(JsonWriter& out, bool flag) { out.boolean(flag); }

template <typename Cell>
void write_launch_grid(JsonWriter& out, const analysis::LaunchMap& map, Cell analysis::LaunchPoint::*measure) {
  out.begin_array();
  for (std::span rest(map.points); !rest.empty(); rest = rest.subspan(map.spins_rpm.size())) {
    out.begin_array();
    for (const analysis::LaunchPoint& point : rest.first(map.spins_rpm.size())) write_grid_cell(out, point.*measure);
    out.end_array();
  }
  out.end_array();
}

}  // namespace

std::string card_document(const Basis& basis, const analysis::YardageCard& card) {
  JsonWriter out = open_answer(basis);
  formats::write_conditions(out.key("conditions"), card.conditions);
  write_numbers(out.key("tailwinds_mps"), card.tailwinds_mps);
  out.key("clubs").begin_array();
  for (const analysis::CardRow& row : card.rows) {
    add_answered_club(out.begin_object(), row.club);
    out.key("shots").integer(row.club.own ? static_cast<std::int64_t>(row.shots) : 0);
    write_yardage(out.key("standard"), row.standard);
    out.key("carry_q1_m")
        .number(row.calm_carry_m.q1, centimetres)
        .key("carry_q3_m")
        .number(row.calm_carry_m.q3, centimetres);
    out.key("by_wind").begin_array();
    for (const analysis::Yardage& yardage : row.by_wind) write_yardage(out, yardage);
    out.end_array().end_object();
  }
  return out.end_array().end_object().take();
}

std::string miss_document(const golf::Shot& shot, const analysis::Miss& miss) {
  JsonWriter out;
  out.begin_object().key("shot_id");
  shot.id == 0 ? out.null() : out.integer(shot.id);
  out.key("offline_m").number(miss.offline_m).key("start_line_m").number(miss.start_line_m);
  out.key("curve_m").number(miss.curve_m).key("wind_m").number(miss.wind_m);
  out.key("wind_carry_m").number(miss.wind_carry_m).key("club");
  if (const auto club =
          face_and_path(shot.strike.club_data, estimate_club(shot.strike, shot.club, *shot.conditions.ball))) {
    add_face_and_path(out.begin_object(), *club);
    out.key("text").string(analysis::club_story(*club, shot.hand)).end_object();
  } else {
    out.null();
  }
  out.key("ghost");
  if (!miss.ghost) return out.null().end_object().take();
  const auto& [remedy, changed, flight] = *miss.ghost;
  out.begin_object().key("remedy").string(analysis::remedy_names.at(static_cast<std::size_t>(remedy)));
  formats::write_launch(out.key("launch"), changed.strike.launch);
  out.key("offline_m").number(flight.outcome().offline_m).key("carry_m").number(flight.outcome().carry_m);
  add_path(out.key("path").begin_object(), flight);
  return out.end_object().end_object().end_object().take();
}

std::string plays_like_document(const Basis& basis, const analysis::Target& target, const analysis::PlaysLike& answer) {
  JsonWriter out = open_answer(basis);
  out.key("distance_m").number(target.distance_m).key("rise_m").number(target.rise_m);
  out.key("plays_like_m").number(answer.distance_m).key("parts").begin_object();
  out.key("air_m").number(answer.air_m).key("lie_m").number(answer.lie_m);
  out.key("rise_m").number(answer.rise_m).key("wind_m").number(answer.wind_m).end_object();
  add_answered_club(out, answer.club);
  out.key("reaches").boolean(answer.reaches);
  out.key("power").number(answer.power).key("aim_off_deg").number(answer.launch.hla_deg);
  out.key("aim_off_m").number(target.distance_m * physics::heading(answer.launch.hla_deg).z);
  out.key("aim_deg").number(std::remainder(target.bearing_deg + answer.launch.hla_deg, 360));
  formats::write_launch(out.key("launch"), answer.launch);
  return out.end_object().take();
}

std::string advice_document(const Basis& basis, const golf::Round& round, const analysis::Advice& advice) {
  const golf::Turn turn = round.turn().value();
  JsonWriter out = open_answer(basis);
  out.key("course").string(round.course().id()).key("hole").integer(turn.hole).key("pos").vector(turn.pos);
  out.key("lie")
      .string(name(turn.lie.surface))
      .key("to_pin_m")
      .number(turn.to_pin_m)
      .key("line_deg")
      .number(turn.aim_deg);
  if (advice.putt) write_putt_read(out.key("putt"), *advice.putt);
  out.key("flights").integer(static_cast<std::int64_t>(advice.flights)).key("choices").begin_array();
  for (const analysis::Choice& choice : advice.choices) write_choice(out, choice);
  return out.end_array().end_object().take();
}

std::string putt_read_document(const analysis::PuttRead& read) {
  JsonWriter out;
  write_putt_read(out, read);
  return out.take();
}

std::string pace_document(std::span<const golf::Shot> putts, double distance_m, const analysis::PaceMatch& match) {
  JsonWriter out;
  out.begin_object().key("bay").string(putts.front().bay).key("device").string(putts.front().device);
  out.key("shot_ids").begin_array();
  for (const golf::Shot& putt : putts) out.integer(putt.id);
  out.end_array().key("distance_m").number(distance_m).key("ran_m").number(match.ran_m);
  return out.key("factor").number(match.factor).end_object().take();
}

std::string launch_map_document(const Basis* basis, const analysis::LaunchMap& map) {
  JsonWriter out;
  out.begin_object().key("note").string(basis == nullptr ? "" : stand_in_note(*basis));
  out.key("speed_mps").number(map.speed_mps);
  write_numbers(out.key("vla_deg"), map.vlas_deg);
  write_numbers(out.key("spin_rpm"), map.spins_rpm);
  write_launch_grid(out.key("carry_m"), map, &analysis::LaunchPoint::carry_m);
  write_launch_grid(out.key("total_m"), map, &analysis::LaunchPoint::total_m);
  write_launch_grid(out.key("possible"), map, &analysis::LaunchPoint::possible);
  write_launch_point(out.key("mine"), map.mine);
  write_launch_point(out.key("best_carry"), map.best_carry);
  write_launch_point(out.key("best_total"), map.best_total);
  write_launch_point(out.key("within_reach"), map.within_reach);
  return out.end_object().take();
}

}  // namespace loftwire::protocol
