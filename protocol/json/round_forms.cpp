#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "play/bay.hpp"
#include "protocol/input_error.hpp"
#include "protocol/json/landscape.hpp"
#include "protocol/json/round.hpp"

// Requests about a round, and the round as the store keeps it.

namespace loftwire::protocol {
namespace {

constexpr int saved_round_version = 1;
constexpr int max_round_count = 9999;  // Above any hole's number, and any count of strokes.
constexpr std::size_t max_report_bytes = 200;

/// An object that is read through the form that `describe` binds to it, or null.
template <typename Item>
Form& add_object_or_null(Form& form, const std::string& key, std::optional<Item>& item, Form (*describe)(Item&)) {
  const auto read = [key, &item, describe](const Json& json) {
    item.reset();
    if (json.is_object()) within(key, [&] { describe(item.emplace()).read(json); });
    return json.is_object() || json.is_null();
  };
  return form.custom(key, "an object, or null", read,
                     [&item, describe] { return item ? describe(*item).values() : Json(); });
}

Form& add_place_or_null(Form& form, const std::string& key, std::optional<physics::Point>& place) {
  const auto read = [key, &place](const Json& json) {
    place.reset();
    Form point;
    if (!json.is_null()) add_point(point, key, place.emplace()).read(Json::object({{key, json}}));
    return true;
  };
  return form.custom(key, "[x, z], or null", read, [&place] {
    return place ? Json::array({place->x, place->z}) : Json();
  });
}

Form& add_hole_numbers(Form& form, std::vector<int>& holes) {
  const auto read = [&holes](const Json& json) {
    if (!json.is_array() || json.size() > play::max_round_holes) return false;
    holes.clear();
    for (const Json& number : json) {
      if (!number.is_number_integer() || number < 0 || number > max_round_count) return false;
      holes.push_back(number.get<int>());
    }
    return true;
  };
  return form.custom("holes", fmt::format("a list of up to {} hole numbers", play::max_round_holes), read,
                     [&holes] { return Json(holes); });
}

Form golfer_form(play::Golfer& golfer) {
  Form form;
  form.text("name", golfer.name, play::max_name_bytes);
  form.choice("hand", golfer.hand, play::hand_codes);
  form.text("tee", golfer.tee, play::max_name_bytes);
  return form;
}

Form placing_form(play::Placing& placing) {
  Form form;
  form.integer("hole", placing.hole, 0, max_round_count).required();
  add_place_or_null(form, "from", placing.from);
  return form;
}

/// All but the players.
Form round_plan_form(play::RoundPlan& plan) {
  Form form;
  add_hole_numbers(form, plan.holes);
  form.number("gimme_m", plan.gimme_m, 0, play::max_gimme_m);
  form.flag("auto_putt", plan.auto_putt);
  form.flag("footgolf", plan.footgolf);
  form.integer("mulligans", plan.mulligans, 0, play::max_mulligans);
  form.number("max_wind_mps", plan.max_wind_mps, 0, physics::limits::max_wind_mps);
  form.integer("seed", plan.seed, 0, std::numeric_limits<int>::max());
  add_object_or_null(form, "practice", plan.practice, placing_form);
  return form;
}

Form action_form(play::Mulligan& /*action*/) { return {}; }
Form action_form(play::PickUp& /*action*/) { return {}; }
Form action_form(play::AddPlayer& action) { return golfer_form(action.golfer); }
Form action_form(play::Placing& action) { return placing_form(action); }

Form action_form(play::RemovePlayer& action) {
  return Form().integer("player", action.player, 0, play::max_players - 1).required();
}

Form action_form(play::ChangeRules& action) {
  const auto read_flag = [&action](const Json& json) {
    if (json.is_boolean()) action.auto_putt = json.get<bool>();
    return json.is_boolean();
  };
  Form form;
  form.number("gimme_m", action.gimme_m, 0, play::max_gimme_m);
  form.custom("auto_putt", "true or false", read_flag, nullptr);
  return form;
}

Form score_form(play::Score& score) {
  Form form;
  form.integer("strokes", score.strokes, 0, max_round_count).required();
  form.flag("picked_up", score.picked_up).required();
  return form;
}

Form card_form(play::Card& card) {
  Form form = golfer_form(card.golfer);
  form.list("scores", card.scores, play::max_round_holes, score_form).required();
  form.integer("mulligans_left", card.mulligans_left, 0, play::max_mulligans).required();
  form.integer("strokes", card.strokes, 0, max_round_count).required();
  add_place_or_null(form, "ball", card.ball).required();
  form.flag("done", card.done).required();
  return form;
}

void add_standing(Form& form, play::Standing& standing) {
  form.integer("hole_index", standing.hole, 0, play::max_round_holes - 1).required();
  form.list("cards", standing.cards, play::max_players, card_form).required();
}

Form undo_form(play::Undo& undo) {
  Form form;
  form.integer("player", undo.player, 0, play::max_players - 1).required();
  add_standing(form, undo.standing);
  return form;
}

Form stroke_report_form(play::Report& report) {
  const auto read_id = [&report](const Json& json) {
    if (json.is_number_integer()) report.shot_id = json.get<play::ShotId>();
    return json.is_number_integer() && report.shot_id >= 0;
  };
  Form form;
  form.custom("shot_id", "a shot's id, or 0", read_id, [&report] { return Json(report.shot_id); }).required();
  form.integer("player", report.player, 0, play::max_players - 1).required();
  form.integer("hole", report.hole, 0, max_round_count).required();
  form.choice("result", report.result, play::stroke_result_names).required();
  form.integer("penalty", report.penalty, 0, 1).required();
  form.integer("score", report.score, 0, max_round_count).required();
  form.text("text", report.text, max_report_bytes).required();
  return form;
}

Form saved_round_form(play::RoundState& state) {
  Form form = round_plan_form(state.plan);
  add_standing(form, state.now);
  add_object_or_null(form, "undo", state.undo, undo_form).required();
  add_object_or_null(form, "last", state.last, stroke_report_form).required();
  return form;
}

}  // namespace

RoundRequest read_round_request(const Json& body, play::RoundPlan defaults) {
  RoundRequest request{.plan = std::move(defaults)};
  Form form = round_plan_form(request.plan);
  form.text("course", request.course, play::max_name_bytes).required();
  form.list("players", request.plan.players, play::max_players, golfer_form);
  form.read(body);
  return request;
}

play::RoundAction read_round_action(const Json& body) {
  constexpr std::array<std::string_view, 6> names{"mulligan",      "pick_up", "add_player",
                                                  "remove_player", "place",   "rules"};
  const std::array<play::RoundAction, names.size()> blanks{play::Mulligan{},     play::PickUp{},  play::AddPlayer{},
                                                           play::RemovePlayer{}, play::Placing{}, play::ChangeRules{}};
  std::size_t index = 0;
  Form().choice("action", index, names).required().read_only("action", body);
  play::RoundAction action = blanks.at(index);
  std::visit([&](auto& each) { action_form(each).choice("action", index, names).read(body); }, action);
  return action;
}

Json saved_round(const play::Round& round) {
  play::RoundState state = round.state();
  Json saved = Json::object({{"version", saved_round_version}});
  saved.update(saved_round_form(state).values());
  return saved;
}

play::Round restored_round(const Json& saved, std::shared_ptr<const play::Course> course) {
  return within("the saved round", [&] {
    int version = 0;
    Form().integer("version", version, saved_round_version, saved_round_version).required().read_only("version", saved);
    play::RoundState state;
    saved_round_form(state).ignore("version").read(saved);
    try {
      return play::Round::resumed(std::move(course), std::move(state));
    } catch (const play::RuleError& error) {
      throw InputError(error.what());
    }
  });
}

}  // namespace loftwire::protocol
