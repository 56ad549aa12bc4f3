#include "protocol/json/game.hpp"

#include "formats/json/conditions.hpp"
#include "protocol/json/activity_times.hpp"

namespace loftwire::protocol {
namespace {

void write_game_place(JsonWriter& out, physics::Point place) {
  out.begin_array().number(place.x).number(place.z).end_array();
}

void add_game_ground(JsonWriter& out, const golf::Game& game) {
  if (const auto pin = game.pin()) {
    write_game_place(out.key("pin"), *pin);
  } else {
    out.key("pin").null();
  }
  if (game.plan().kind == golf::GameKind::long_drive) {
    out.key("grid")
        .begin_object()
        .key("width_m")
        .number(game.plan().grid_width_m)
        .key("from_m")
        .integer(0)
        .end_object();
  } else {
    out.key("grid").null();
  }
  out.key("targets").begin_array();
  for (const golf::ScoringTarget& target : game.targets()) {
    write_game_place(out.begin_object().key("centre"), target.centre);
    out.key("rings").begin_array();
    for (const golf::ScoringRing& ring : target.rings) {
      out.begin_object().key("radius_m").number(ring.radius_m).key("points").integer(ring.points).end_object();
    }
    out.end_array().end_object();
  }
  out.end_array();
}

void add_leaderboard(JsonWriter& out, const golf::Game& game) {
  out.key("entries").begin_array();
  for (const golf::GameEntry& entry : game.entries()) {
    out.begin_object().key("rank").integer(entry.rank).key("player").string(entry.player).key("bay").string(entry.bay);
    out.key("shots").integer(entry.shots).key("score").number(entry.score);
    out.key("last_shot_id").integer(entry.last_shot_id).end_object();
  }
  out.end_array().key("last");
  if (const auto& last = game.last()) {
    out.begin_object().key("shot_id").integer(last->shot_id).key("player").string(last->player);
    out.key("bay").string(last->bay).key("score").number(last->score).key("text").string(last->text).end_object();
  } else {
    out.null();
  }
}

}  // namespace

void add_game(JsonWriter& out, const golf::GameView& view) {
  const golf::Game& game = *view.game;
  const golf::GamePlan& plan = game.plan();
  out.key("id").integer(game.id()).key("kind").string(golf::game_kind_names.at(static_cast<std::size_t>(plan.kind)));
  out.key("bays").begin_array();
  for (const std::string& bay : plan.bays) out.string(bay);
  out.end_array().key("shots").integer(plan.shots).key("finished").boolean(game.finished());
  add_activity_times(out.key("open").boolean(plan.open), view.times);
  formats::write_conditions(out.key("conditions"), plan.conditions);
  add_game_ground(out, game);
  add_leaderboard(out, game);
}

std::string game_document(const golf::GameView& view) {
  JsonWriter out(1024);
  add_game(out.begin_object(), view);
  return out.end_object().take();
}

}  // namespace loftwire::protocol
