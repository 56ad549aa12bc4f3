#include "protocol/json/round.hpp"
#include "protocol/json/round_fields.hpp"

namespace loftwire::protocol {
namespace {

constexpr int saved_round_version = 2;

JsonBinder score_binder(golf::Score& score) {
  JsonBinder binder;
  binder.integer("strokes", score.strokes, 0, max_round_count).required();
  binder.flag("picked_up", score.picked_up).required().flag("conceded", score.conceded);
  return binder;
}

JsonBinder attempt_binder(golf::Attempt& attempt) {
  JsonBinder binder;
  binder.integer("strokes", attempt.strokes, 0, max_round_count).flag("on_green", attempt.on_green);
  binder.number("strokes_left", attempt.strokes_left, 0, max_round_count).flag("chosen", attempt.chosen);
  add_drops(add_place_or_null(binder, "ball", attempt.ball), attempt.drops);
  return binder;
}

JsonBinder card_binder(golf::Card& card) {
  JsonBinder binder = saved_golfer_binder(card.golfer);
  binder.list("scores", card.scores, golf::max_round_holes, score_binder).required();
  binder.integer("mulligans_left", card.mulligans_left, 0, golf::max_mulligans).required();
  binder.integer("strokes", card.strokes, 0, max_round_count).required();
  add_place_or_null(binder, "ball", card.ball).required();
  binder.flag("done", card.done).required();
  add_drops(binder, card.drops);
  binder.integer("hits", card.hits, 0, max_round_count);
  add_object_or_null(binder, "attempt", card.attempt, attempt_binder);
  binder.flag("awaits_team", card.awaits_team)
      .flag("conceded_match", card.conceded_match)
      .flag("retired", card.retired);
  return binder;
}

/// The first group's hole is "hole_index", and the others' have their numbers after that.
void add_standing(JsonBinder& binder, golf::Standing& standing) {
  for (std::size_t group = 0; group < standing.holes.size(); ++group) {
    binder.integer("hole_index" + (group == 0 ? "" : "_" + std::to_string(group)), standing.holes.at(group), 0,
                   golf::max_round_holes - 1);
  }
  binder.list("cards", standing.cards, golf::max_players, card_binder).required();
}

JsonBinder mulligan_point_binder(golf::MulliganPoint& undo) {
  JsonBinder binder;
  binder.integer("player", undo.player, 0, golf::max_players - 1).required();
  add_standing(binder, undo.standing);
  return binder;
}

JsonBinder stroke_report_binder(golf::StrokeReport& report) {
  JsonBinder binder;
  binder.id("shot_id", report.shot_id).required();
  binder.integer("player", report.player, 0, golf::max_players - 1).required();
  binder.integer("hole", report.hole, 0, max_round_count).required();
  binder.choice("result", report.result, golf::stroke_result_names).required();
  binder.integer("penalty", report.penalty, 0, 2).required();
  binder.integer("score", report.score, 0, max_round_count).required();
  binder.text("text", report.text, max_report_bytes).required();
  return binder;
}

JsonBinder latest_binder(golf::Latest& latest) {
  JsonBinder binder;
  add_object_or_null(binder, "undo", latest.mulligan_point, mulligan_point_binder).required();
  add_object_or_null(binder, "last", latest.report, stroke_report_binder).required();
  return binder;
}

JsonBinder saved_round_binder(golf::RoundState& state) {
  JsonBinder binder = saved_round_plan_binder(state.plan);
  add_standing(binder, state.now);
  binder.list("groups", state.latest, golf::max_players, latest_binder).required();
  return binder;
}

/// Version 1 has one group, whose keys stand at the top.
Json from_version_1(Json saved) {
  Json group = Json::object();
  for (const char* key : {"undo", "last"}) {
    if (saved.contains(key)) group[key] = saved[key];
    saved.erase(key);
  }
  saved["groups"] = Json::array({group});
  return saved;
}

}  // namespace

Json saved_round(const golf::Round& round) {
  golf::RoundState state = round.state();
  Json saved = Json::object({{"version", saved_round_version}});
  saved.update(saved_round_binder(state).values());
  return saved;
}

golf::Round restored_round(const Json& saved, std::shared_ptr<const golf::Course> course) {
  return within("the saved round", [&] {
    int version = 0;
    JsonBinder().integer("version", version, 1, saved_round_version).required().read_only("version", saved);
    golf::RoundState state;
    saved_round_binder(state).ignore("version").read(version == 1 ? from_version_1(saved) : saved);
    try {
      return golf::Round::resumed(std::move(course), std::move(state));
    } catch (const golf::RuleError& error) {
      throw InputError(error.what());
    }
  });
}

}  // namespace loftwire::protocol
