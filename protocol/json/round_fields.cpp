#include "protocol/json/round_fields.hpp"

#include <limits>

#include <fmt/format.h>

#include "formats/json/conditions.hpp"
#include "formats/json/landscape.hpp"
#include "golf/scoring/handicap.hpp"
#include "protocol/json/players.hpp"

namespace loftwire::protocol {
namespace {

JsonBinder drop_option_binder(golf::DropOption& drop) {
  JsonBinder binder;
  binder.choice("kind", drop.kind, golf::drop_kind_names).choice("reason", drop.reason, golf::drop_reason_names);
  formats::add_point(binder, "place", drop.place).required();
  binder.integer("penalty", drop.penalty, 0, 2).flag("on_green", drop.on_green);
  return binder;
}

JsonBinder recorded_ball_binder(golf::RecordedHole::Ball& ball) {
  JsonBinder binder;
  binder.integer("strokes", ball.strokes, 0, max_round_count).required();
  formats::add_point(binder, "at", ball.at).required();
  return binder;
}

JsonBinder recorded_hole_binder(golf::RecordedHole& hole) {
  JsonBinder binder;
  binder.integer("strokes", hole.strokes, 0, max_round_count).required().flag("picked_up", hole.picked_up);
  binder.list("balls", hole.balls, golf::max_corrected_score, recorded_ball_binder);
  return binder;
}

JsonBinder fixed_conditions_binder(physics::Conditions& conditions) {
  JsonBinder binder;
  formats::add_condition_fields(binder, conditions);
  return binder;
}

}  // namespace

JsonBinder& add_place_or_null(JsonBinder& binder, const std::string& key, std::optional<physics::Point>& place) {
  const auto read = [key, &place](const Json& json) {
    place.reset();
    JsonBinder point;
    if (!json.is_null()) formats::add_point(point, key, place.emplace()).read(Json::object({{key, json}}));
    return true;
  };
  return binder.custom(key, "[x, z], or null", read, [&place] {
    return place ? Json::array({place->x, place->z}) : Json();
  });
}

JsonBinder& add_hole_numbers(JsonBinder& binder, const std::string& key, std::vector<int>& numbers) {
  const auto read = [&numbers](const Json& json) {
    if (!json.is_array() || json.size() > golf::max_round_holes) return false;
    numbers.clear();
    for (const Json& number : json) {
      if (!number.is_number_integer() || number < 0 || number > max_round_count) return false;
      numbers.push_back(number.get<int>());
    }
    return true;
  };
  return binder.custom(
      key, fmt::format("a list of up to {} {} numbers", golf::max_round_holes, key == "holes" ? "hole" : "whole"), read,
      [&numbers] { return Json(numbers); });
}

void add_drops(JsonBinder& binder, std::vector<golf::DropOption>& drops) {
  binder.list("drops", drops, golf::drop_kind_names.size(), drop_option_binder);
}

JsonBinder placing_binder(golf::Placing& placing) {
  JsonBinder binder;
  binder.integer("hole", placing.hole, 0, max_round_count).required();
  add_place_or_null(binder, "from", placing.from);
  return binder;
}

JsonBinder newcomer_binder(golf::Golfer& golfer) {
  JsonBinder binder;
  add_player_name(binder, "name", golfer.name);
  binder.choice("hand", golfer.hand, golf::hand_codes);
  binder.text("tee", golfer.tee, golf::max_name_bytes);
  binder.integer("handicap", golfer.handicap, golf::min_round_handicap, golf::max_round_handicap);
  return binder;
}

JsonBinder golfer_binder(golf::Golfer& golfer) {
  JsonBinder binder = newcomer_binder(golfer);
  binder.integer("team", golfer.team, 0, golf::max_players);
  binder.list("recorded", golfer.recorded, golf::max_round_holes, recorded_hole_binder);
  return binder;
}

JsonBinder saved_golfer_binder(golf::Golfer& golfer) {
  JsonBinder binder = golfer_binder(golfer);
  binder.integer("group", golfer.group, 0, golf::max_players - 1);
  return binder;
}

JsonBinder round_rules_binder(golf::RoundPlan& plan) {
  JsonBinder binder;
  add_hole_numbers(binder, "holes", plan.holes);
  binder.choice("format", plan.format, golf::format_names);
  binder.flag("net", plan.net);
  binder.integer("max_over_par", plan.max_over_par, 1, golf::most_over_par);
  binder.number("gimme_m", plan.gimme_m, 0, golf::max_gimme_m);
  binder.flag("auto_putt", plan.auto_putt);
  binder.flag("footgolf", plan.footgolf);
  binder.flag("course_altitude", plan.course_altitude);
  binder.integer("mulligans", plan.mulligans, 0, golf::max_mulligans);
  binder.number("max_wind_mps", plan.max_wind_mps, 0, physics::limits::max_wind_mps);
  binder.integer("seed", plan.seed, 0, std::numeric_limits<int>::max());
  add_object_or_null(binder, "practice", plan.practice, placing_binder);
  return binder;
}

JsonBinder saved_round_plan_binder(golf::RoundPlan& plan) {
  JsonBinder binder = round_rules_binder(plan);
  binder.integer("pin_set", plan.pin_set, 0, physics::pin_set_count - 1);
  add_hole_numbers(binder, "ranks", plan.ranks);
  add_object_or_null(binder, "conditions", plan.conditions, fixed_conditions_binder);
  binder.integer("event", plan.event, 0, std::numeric_limits<int>::max()).flag("withdrawn", plan.withdrawn);
  return binder;
}

}  // namespace loftwire::protocol
