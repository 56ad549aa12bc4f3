#include "protocol/json/strokes_gained.hpp"

#include <numeric>

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "protocol/json/drill.hpp"

namespace loftwire::protocol {
namespace {

constexpr std::size_t costliest_shown = 5;

golf::Baseline baseline_for(std::optional<double> handicap) {
  return handicap ? golf::Baseline::of_handicap(*handicap) : golf::Baseline();
}

void add_gained_by_group(JsonWriter& out, const golf::PlayedStrokes& played, const golf::Baseline& baseline,
                         double scale) {
  const auto sums = played.by_group(baseline);
  out.key("total").number(scale * std::accumulate(sums.begin(), sums.end(), 0.0)).key("groups").begin_object();
  for (std::size_t group = 0; group < sums.size(); ++group)
    out.key(golf::stroke_group_names.at(group)).number(scale * sums.at(group));
  out.end_object().key("putts").number(scale * played.putts);
}

void add_gained_totals(JsonWriter& out, const golf::PlayedStrokes& played, const golf::Baseline& baseline) {
  out.key("holes").integer(played.holes);
  add_gained_by_group(out, played, baseline, 1);
  for (const auto& [key, count] : {std::pair("fairways", played.fairways), std::pair("greens", played.greens)})
    out.key(key).begin_object().key("hit").integer(count.hit).key("of").integer(count.of).end_object();
}

/// The request for practice from a shot's spot, with the round's pins and the wind that it drew.
void write_replay_plan(JsonWriter& out, const golf::Round& round, const golf::Golfer& golfer,
                       const golf::GainedStroke& stroke) {
  const golf::RoundPlan& plan = round.state().plan;
  out.begin_object().key("course").string(round.course().id()).key("pin_set").integer(plan.pin_set);
  out.key("course_altitude").boolean(plan.course_altitude).key("footgolf").boolean(false);
  out.key("max_wind_mps").number(plan.max_wind_mps, 9).key("seed").integer(plan.seed);
  out.key("players").begin_array().begin_object().key("name").string(golfer.name).key("hand").string(code(golfer.hand));
  if (!golfer.tee.empty()) out.key("tee").string(golfer.tee);
  out.end_object().end_array().key("practice").begin_object().key("hole").integer(stroke.hole);
  if (stroke.place) out.key("from").begin_array().number(stroke.place->x).number(stroke.place->z).end_array();
  out.end_object().end_object();
}

void add_gained_stroke(JsonWriter& out, const golf::GainedStroke& stroke, const golf::Baseline& baseline) {
  const auto lie_name = [](const golf::Position& position) {
    return golf::lie_kind_names.at(static_cast<std::size_t>(position.lie));
  };
  const bool is_shot = stroke.kind == golf::GainedKind::shot;
  out.key("hole").integer(stroke.hole).key("stroke").integer(stroke.number);
  out.key("kind").string(golf::gained_kind_names.at(static_cast<std::size_t>(stroke.kind))).key("shot_id");
  is_shot ? out.integer(stroke.shot_id) : out.null();
  out.key("group").string(name(stroke.group)).key("lie").string(lie_name(stroke.from));
  out.key("distance_m").number(stroke.from.distance_m, 2).key("end_lie");
  stroke.to.is_holed() ? out.null() : out.string(lie_name(stroke.to));
  out.key("left_m").number(stroke.to.distance_m, 2).key("penalty").integer(is_shot ? stroke.cost - 1 : 0);
  out.key("gained").number(stroke.gained(baseline));
}

}  // namespace

golf::PlayedStrokes all_strokes_of(const std::vector<GainedRound>& rounds) {
  golf::PlayedStrokes all;
  for (const GainedRound& round : rounds) all.add(round.strokes);
  return all;
}

std::string round_gained_document(int id, const golf::RoundLog& log, bool can_replay, std::optional<double> handicap) {
  const golf::Round& round = *log.now();
  const golf::Baseline baseline = baseline_for(handicap);
  const std::vector<golf::PlayedStrokes> players = played_strokes(log);
  JsonWriter out;
  out.begin_object().key("round").integer(id).key("course_name").string(round.course().plan().name);
  out.key("handicap").number(handicap).key("players").begin_array();
  for (std::size_t player = 0; player < players.size(); ++player) {
    const golf::Golfer& golfer = round.state().now.cards[player].golfer;
    if (!golfer.is_live()) continue;
    add_gained_totals(out.begin_object().key("name").string(golfer.name), players[player], baseline);
    out.key("strokes").begin_array();
    for (const golf::GainedStroke& stroke : players[player].strokes) {
      add_gained_stroke(out.begin_object(), stroke, baseline);
      out.key("replay");
      can_replay&& stroke.kind == golf::GainedKind::shot ? write_replay_plan(out, round, golfer, stroke)
                                                         : void(out.null());
      out.end_object();
    }
    std::vector<std::size_t> costliest = players[player].costliest(baseline);
    costliest.resize(std::min(costliest.size(), costliest_shown));
    out.end_array().key("costliest").begin_array();
    for (const std::size_t place : costliest) out.integer(static_cast<std::int64_t>(place));
    out.end_array().end_object();
  }
  return out.end_array().end_object().take();
}

std::string player_gained_document(const std::string& player, const std::vector<GainedRound>& rounds,
                                   std::optional<double> handicap) {
  const golf::Baseline baseline = baseline_for(handicap);
  const golf::PlayedStrokes all = all_strokes_of(rounds);
  JsonWriter out;
  out.begin_object().key("player").string(player).key("handicap").number(handicap);
  add_gained_totals(out.key("all").begin_object(), all, baseline);
  out.end_object().key("per_18");
  if (all.holes > 0) {
    add_gained_by_group(out.begin_object(), all, baseline, 18.0 / all.holes);
    out.end_object();
  } else {
    out.null();
  }
  write_group_or_null(out.key("weakest"), all.weakest());
  out.key("rounds").begin_array();
  for (const GainedRound& round : rounds) {
    out.begin_object().key("round").integer(round.round).key("played").string(iso_timestamp(round.played));
    add_gained_totals(out.key("course_name").string(round.course_name), round.strokes, baseline);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol
