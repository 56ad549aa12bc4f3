#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/json/landscape.hpp"
#include "golf/bay.hpp"
#include "protocol/json/players.hpp"
#include "protocol/json/round.hpp"

// Requests about a round, and the round as the store keeps it.

namespace loftwire::protocol {
namespace {

constexpr int saved_round_version = 1;
constexpr int max_round_count = 9999;  // Above any hole's number, and any count of strokes.
constexpr std::size_t max_report_bytes = 2000;

/// An object that is read through the binder that `describe` makes for it, or null.
template <typename Item>
JsonBinder& add_object_or_null(JsonBinder& binder, const std::string& key, std::optional<Item>& item,
                               JsonBinder (*describe)(Item&)) {
  const auto read = [key, &item, describe](const Json& json) {
    item.reset();
    if (json.is_object()) within(key, [&] { describe(item.emplace()).read(json); });
    return json.is_object() || json.is_null();
  };
  return binder.custom(key, "an object, or null", read,
                       [&item, describe] { return item ? describe(*item).values() : Json(); });
}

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

JsonBinder& add_hole_numbers(JsonBinder& binder, std::vector<int>& holes) {
  const auto read = [&holes](const Json& json) {
    if (!json.is_array() || json.size() > golf::max_round_holes) return false;
    holes.clear();
    for (const Json& number : json) {
      if (!number.is_number_integer() || number < 0 || number > max_round_count) return false;
      holes.push_back(number.get<int>());
    }
    return true;
  };
  return binder.custom("holes", fmt::format("a list of up to {} hole numbers", golf::max_round_holes), read,
                       [&holes] { return Json(holes); });
}

JsonBinder& add_flag_or_null(JsonBinder& binder, const std::string& key, std::optional<bool>& flag) {
  const auto read = [&flag](const Json& json) {
    if (json.is_boolean()) flag = json.get<bool>();
    return json.is_boolean() || json.is_null();
  };
  return binder.custom(key, "true or false", read, [&flag] { return flag ? Json(*flag) : Json(); });
}

JsonBinder golfer_binder(golf::Golfer& golfer) {
  JsonBinder binder;
  add_player_name(binder, "name", golfer.name);
  binder.choice("hand", golfer.hand, golf::hand_codes);
  binder.text("tee", golfer.tee, golf::max_name_bytes);
  return binder;
}

JsonBinder placing_binder(golf::Placing& placing) {
  JsonBinder binder;
  binder.integer("hole", placing.hole, 0, max_round_count).required();
  add_place_or_null(binder, "from", placing.from);
  return binder;
}

/// All but the players and the pins.
JsonBinder round_plan_binder(golf::RoundPlan& plan) {
  JsonBinder binder;
  add_hole_numbers(binder, plan.holes);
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

JsonBinder action_binder(golf::Mulligan& /*action*/) { return {}; }
JsonBinder action_binder(golf::PickUp& /*action*/) { return {}; }
JsonBinder action_binder(golf::AddPlayer& action) { return golfer_binder(action.golfer); }
JsonBinder action_binder(golf::Placing& action) { return placing_binder(action); }

JsonBinder action_binder(golf::RemovePlayer& action) {
  return JsonBinder().integer("player", action.player, 0, golf::max_players - 1).required();
}

JsonBinder action_binder(golf::ChangeRules& action) {
  JsonBinder binder;
  binder.number("gimme_m", action.gimme_m, 0, golf::max_gimme_m);
  add_flag_or_null(binder, "auto_putt", action.auto_putt);
  add_flag_or_null(binder, "course_altitude", action.course_altitude);
  return binder;
}

JsonBinder action_binder(golf::CorrectScore& action) {
  JsonBinder binder;
  binder.integer("player", action.player, 0, golf::max_players - 1).required();
  binder.integer("hole", action.hole, 0, max_round_count);
  binder.integer("hole_index", action.hole_index, 0, golf::max_round_holes - 1);
  binder.integer("strokes", action.strokes, 1, golf::max_corrected_score).required();
  return binder;
}

JsonBinder action_binder(golf::Drop& action) {
  JsonBinder binder;
  binder.choice("kind", action.kind, golf::drop_kind_names).required();
  binder.integer("player", action.player, 0, golf::max_players - 1);
  return binder;
}

JsonBinder action_binder(golf::RoundAction& action) {
  return std::visit([](auto& each) { return action_binder(each); }, action);
}

JsonBinder action_binder(golf::Undo& /*action*/) { return {}; }
JsonBinder action_binder(golf::NotAStroke& action) { return JsonBinder().id("shot_id", action.shot_id).required(); }
JsonBinder action_binder(golf::Resume& action) { return JsonBinder().text("bay", action.bay, golf::max_name_bytes); }

/// The first names are those of RoundAction's alternatives, in their order.
constexpr std::array<std::string_view, 11> round_action_names{"mulligan", "pick_up",      "add_player", "remove_player",
                                                              "place",    "rules",        "score",      "drop",
                                                              "undo",     "not_a_stroke", "resume"};

golf::RoundChange blank_change(std::size_t name) {
  const std::array<decltype(golf::RoundChange::what), round_action_names.size()> blanks{
      golf::Mulligan{}, golf::PickUp{},      golf::AddPlayer{},    golf::RemovePlayer{},
      golf::Placing{},  golf::ChangeRules{}, golf::CorrectScore{}, golf::Drop{},
      golf::Undo{},     golf::NotAStroke{},  golf::Resume{}};
  return {blanks.at(name)};
}

JsonBinder drop_option_binder(golf::DropOption& drop) {
  JsonBinder binder;
  binder.choice("kind", drop.kind, golf::drop_kind_names).choice("reason", drop.reason, golf::drop_reason_names);
  formats::add_point(binder, "place", drop.place).required();
  binder.integer("penalty", drop.penalty, 0, 2).flag("on_green", drop.on_green);
  return binder;
}

JsonBinder stroke_binder(golf::Stroke& stroke) {
  JsonBinder binder;
  binder.id("shot_id", stroke.shot_id).required();
  binder.integer("player", stroke.player, 0, golf::max_players - 1).required();
  binder.choice("result", stroke.result, golf::stroke_result_names).required();
  binder.integer("penalty", stroke.penalty, 0, 1).required();
  add_place_or_null(binder, "ball", stroke.ball).required();
  binder.flag("on_green", stroke.on_green).required();
  binder.text("text", stroke.text, max_report_bytes).text("suspicion", stroke.suspicion, max_report_bytes);
  binder.list("drops", stroke.drops, golf::drop_kind_names.size(), drop_option_binder);
  return binder;
}

JsonBinder score_binder(golf::Score& score) {
  JsonBinder binder;
  binder.integer("strokes", score.strokes, 0, max_round_count).required();
  binder.flag("picked_up", score.picked_up).required();
  return binder;
}

JsonBinder card_binder(golf::Card& card) {
  JsonBinder binder = golfer_binder(card.golfer);
  binder.list("scores", card.scores, golf::max_round_holes, score_binder).required();
  binder.integer("mulligans_left", card.mulligans_left, 0, golf::max_mulligans).required();
  binder.integer("strokes", card.strokes, 0, max_round_count).required();
  add_place_or_null(binder, "ball", card.ball).required();
  binder.flag("done", card.done).required();
  binder.list("drops", card.drops, golf::drop_kind_names.size(), drop_option_binder);
  return binder;
}

void add_standing(JsonBinder& binder, golf::Standing& standing) {
  binder.integer("hole_index", standing.hole, 0, golf::max_round_holes - 1).required();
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

JsonBinder saved_round_binder(golf::RoundState& state) {
  JsonBinder binder = round_plan_binder(state.plan);
  binder.integer("pin_set", state.plan.pin_set, 0, physics::pin_set_count - 1);
  add_standing(binder, state.now);
  add_object_or_null(binder, "undo", state.mulligan_point, mulligan_point_binder).required();
  add_object_or_null(binder, "last", state.last, stroke_report_binder).required();
  return binder;
}

}  // namespace

golf::RoundRequest read_round_request(const Json& body) {
  golf::RoundRequest request;
  JsonBinder binder = round_plan_binder(request.plan);
  binder.text("course", request.course, golf::max_name_bytes).required();
  binder.list("players", request.plan.players, golf::max_players, golfer_binder);
  const auto read_pin_set = [&request](const Json& json) {
    request.draws_pin_set = json == "any";
    const bool is_set = json.is_number_integer() && json >= 0 && json < physics::pin_set_count;
    if (is_set) json.get_to(request.plan.pin_set);
    return is_set || request.draws_pin_set;
  };
  binder.custom("pin_set", fmt::format("0 to {}, or any", physics::pin_set_count - 1), read_pin_set, nullptr);
  binder.read(body);
  request.names_players = body.contains("players");
  for (const Json& player : body.value("players", Json::array()))
    request.names_hands.push_back(player.contains("hand"));
  request.names_seed = body.contains("seed");
  request.names_footgolf = body.contains("footgolf");
  return request;
}

golf::RoundChange read_round_change(const Json& body) {
  std::size_t name = 0;
  JsonBinder().choice("action", name, round_action_names).required().read_only("action", body);
  golf::RoundChange change = blank_change(name);
  JsonBinder binder = std::visit([](auto& each) { return action_binder(each); }, change.what);
  binder.ignore("action").integer("revision", change.revision, 0, std::numeric_limits<int>::max()).read(body);
  change.names_hand = body.contains("hand");
  const golf::CorrectScore* score = change.correction();
  if (score != nullptr && score->hole.has_value() == score->hole_index.has_value()) {
    throw InputError("a score needs either hole or hole_index");
  }
  return change;
}

Json saved_round_event(golf::RoundEvent event) {
  if (auto* stroke = std::get_if<golf::Stroke>(&event)) return stroke_binder(*stroke).values();
  auto& action = std::get<golf::RoundAction>(event);
  Json saved = action_binder(action).values();
  saved["action"] = round_action_names.at(action.index());
  return saved;
}

golf::RoundEvent restored_round_event(const Json& saved) {
  if (!saved.contains("action")) {
    golf::Stroke stroke;
    stroke_binder(stroke).read(saved);
    return stroke;
  }
  const golf::RoundChange change = read_round_change(saved);
  if (const auto* action = std::get_if<golf::RoundAction>(&change.what)) return *action;
  throw InputError("it is not an event of a round");
}

Json saved_round(const golf::Round& round) {
  golf::RoundState state = round.state();
  Json saved = Json::object({{"version", saved_round_version}});
  saved.update(saved_round_binder(state).values());
  return saved;
}

golf::Round restored_round(const Json& saved, std::shared_ptr<const golf::Course> course) {
  return within("the saved round", [&] {
    int version = 0;
    JsonBinder()
        .integer("version", version, saved_round_version, saved_round_version)
        .required()
        .read_only("version", saved);
    golf::RoundState state;
    saved_round_binder(state).ignore("version").read(saved);
    try {
      return golf::Round::resumed(std::move(course), std::move(state));
    } catch (const golf::RuleError& error) {
      throw InputError(error.what());
    }
  });
}

}  // namespace loftwire::protocol
