#include <limits>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "protocol/json/players.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/round_fields.hpp"

// A round's strokes and decisions, as they are asked for and as they are stored.

namespace loftwire::protocol {
namespace {

JsonBinder& add_flag_or_null(JsonBinder& binder, const std::string& key, std::optional<bool>& flag) {
  const auto read = [&flag](const Json& json) {
    if (json.is_boolean()) flag = json.get<bool>();
    return json.is_boolean() || json.is_null();
  };
  return binder.custom(key, "true or false", read, [&flag] { return flag ? Json(*flag) : Json(); });
}

JsonBinder action_binder(golf::Mulligan& /*action*/) { return {}; }
JsonBinder action_binder(golf::PickUp& /*action*/) { return {}; }
JsonBinder action_binder(golf::AddPlayer& action) { return newcomer_binder(action.golfer); }
JsonBinder action_binder(golf::Withdraw& /*action*/) { return {}; }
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

JsonBinder action_binder(golf::Concede& action) {
  JsonBinder binder;
  binder.choice("what", action.what, golf::concession_names).integer("player", action.player, 0, golf::max_players - 1);
  return binder;
}

JsonBinder action_binder(golf::ChooseBall& action) {
  return JsonBinder().integer("player", action.player, 0, golf::max_players - 1).required();
}

JsonBinder action_binder(golf::RoundAction& action) {
  return std::visit([](auto& each) { return action_binder(each); }, action);
}

JsonBinder action_binder(golf::Undo& /*action*/) { return {}; }
JsonBinder action_binder(golf::NotAStroke& action) { return JsonBinder().id("shot_id", action.shot_id).required(); }
JsonBinder action_binder(golf::Resume& action) {
  return JsonBinder()
      .text("bay", action.bay, golf::max_name_bytes)
      .integer("player", action.player, 0, golf::max_players - 1);
}

/// The first names are those of RoundAction's alternatives, in their order.
constexpr std::array<std::string_view, 14> round_action_names{
    "mulligan", "pick_up", "add_player", "remove_player", "place", "rules",        "score",
    "drop",     "concede", "choose",     "withdraw",      "undo",  "not_a_stroke", "resume"};

golf::RoundChange blank_change(std::size_t name) {
  const std::array<decltype(golf::RoundChange::what), round_action_names.size()> blanks{
      golf::Mulligan{},    golf::PickUp{},       golf::AddPlayer{},  golf::RemovePlayer{}, golf::Placing{},
      golf::ChangeRules{}, golf::CorrectScore{}, golf::Drop{},       golf::Concede{},      golf::ChooseBall{},
      golf::Withdraw{},    golf::Undo{},         golf::NotAStroke{}, golf::Resume{}};
  return {blanks.at(name)};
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
  add_drops(binder, stroke.drops);
  binder.integer("group", stroke.group, 0, golf::max_players - 1)
      .number("strokes_left", stroke.strokes_left, 0, max_round_count);
  return binder;
}

}  // namespace

golf::RoundChange read_round_change(const Json& body) {
  std::size_t name = 0;
  JsonBinder().choice("action", name, round_action_names).required().read_only("action", body);
  golf::RoundChange change = blank_change(name);
  JsonBinder binder = std::visit([](auto& each) { return action_binder(each); }, change.what);
  binder.ignore("action").integer("revision", change.revision, 0, std::numeric_limits<int>::max()).read(body);
  change.names_hand = body.contains("hand");
  const auto* score = change.action<golf::CorrectScore>();
  if (score != nullptr && score->hole.has_value() == score->hole_index.has_value()) {
    throw InputError("a score needs either hole or hole_index");
  }
  return change;
}

Json saved_round_event(golf::RoundEvent event) {
  if (auto* stroke = std::get_if<golf::Stroke>(&event)) return stroke_binder(*stroke).values();
  auto& [action, group] = std::get<golf::Decision>(event);
  Json saved = action_binder(action).values();
  saved["action"] = round_action_names.at(action.index());
  saved["group"] = group;
  return saved;
}

golf::RoundEvent restored_round_event(const Json& saved) {
  if (!saved.contains("action")) {
    golf::Stroke stroke;
    stroke_binder(stroke).read(saved);
    return stroke;
  }
  int group = 0;
  JsonBinder().integer("group", group, 0, golf::max_players - 1).read_only("group", saved);
  Json asked = saved;
  asked.erase("group");
  const golf::RoundChange change = read_round_change(asked);
  if (const auto* action = std::get_if<golf::RoundAction>(&change.what)) return golf::Decision{*action, group};
  throw InputError("it is not an event of a round");
}

}  // namespace loftwire::protocol
