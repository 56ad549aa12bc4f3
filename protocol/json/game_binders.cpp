#include <limits>

#include <nlohmann/json.hpp>

#include "formats/json/landscape.hpp"
#include "protocol/json/game.hpp"
#include "protocol/json/setup.hpp"

namespace loftwire::protocol {
namespace {

constexpr double any_size = std::numeric_limits<double>::max();

/// The fields that a request may give.
JsonBinder game_plan_binder(golf::GamePlan& plan) {
  JsonBinder binder;
  binder.choice("kind", plan.kind, golf::game_kind_names);
  binder.texts("bays", plan.bays, golf::max_game_bays, golf::max_name_bytes);
  binder.integer("shots", plan.shots, 1, golf::max_game_shots);
  binder.number("target_m", plan.target_m, golf::min_game_length_m, golf::max_game_length_m);
  binder.number("grid_width_m", plan.grid_width_m, golf::min_game_length_m, golf::max_game_length_m);
  return binder;
}

JsonBinder game_target_binder(physics::Circle& target) {
  JsonBinder binder;
  formats::add_point(binder, "centre", target.centre).number("radius_m", target.radius_m, 0, any_size);
  return binder;
}

JsonBinder saved_plan_binder(golf::GamePlan& plan) {
  JsonBinder binder = game_plan_binder(plan);
  binder.flag("open", plan.open).list("targets", plan.targets, std::numeric_limits<int>::max(), game_target_binder);
  return binder;
}

JsonBinder event_binder(golf::GameShot& shot) {
  constexpr std::size_t max_text_bytes = 2000;
  JsonBinder binder;
  binder.id("shot_id", shot.shot_id).text("player", shot.player, max_text_bytes).text("bay", shot.bay, max_text_bytes);
  binder.number("score", shot.score, 0, any_size).text("text", shot.text, max_text_bytes).flag("counts", shot.counts);
  return binder;
}
JsonBinder event_binder(golf::BayJoined& event) { return JsonBinder().text("bay", event.bay, golf::max_name_bytes); }
JsonBinder event_binder(golf::BayLeft& event) {
  return JsonBinder().text("bay", event.bay, golf::max_name_bytes).flag("closed", event.closed);
}
JsonBinder event_binder(golf::GameFinished& /*event*/) { return {}; }

/// In the order of GameEvent's alternatives.
constexpr std::array<std::string_view, 4> game_event_names{"shot", "joined", "left", "finished"};

}  // namespace

golf::GameRequest read_game_request(const Json& body, formats::Balls balls) {
  golf::GameRequest request;
  request.conditions = read_condition_changes(game_plan_binder(request.plan), body, balls);
  request.names_bays = body.contains("bays");
  return request;
}

Json saved_game_plan(golf::GamePlan plan) { return saved_plan_binder(plan).values(); }

golf::GamePlan restored_game_plan(const Json& saved) {
  golf::GamePlan plan;
  saved_plan_binder(plan).read(saved);
  return plan;
}

Json saved_game_event(golf::GameEvent event) {
  Json saved = std::visit([](auto& each) { return event_binder(each); }, event).values();
  saved["event"] = game_event_names.at(event.index());
  return saved;
}

golf::GameEvent restored_game_event(const Json& saved) {
  const std::array<golf::GameEvent, game_event_names.size()> blanks{golf::GameShot{}, golf::BayJoined{},
                                                                    golf::BayLeft{}, golf::GameFinished{}};
  std::size_t name = 0;
  JsonBinder().choice("event", name, game_event_names).required().read_only("event", saved);
  golf::GameEvent event = blanks.at(name);
  std::visit([](auto& each) { return event_binder(each); }, event).ignore("event").read(saved);
  return event;
}

}  // namespace loftwire::protocol
