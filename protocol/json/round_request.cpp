#include <limits>

#include <fmt/core.h>

#include "protocol/json/round.hpp"
#include "protocol/json/round_fields.hpp"
#include "protocol/json/setup.hpp"

namespace loftwire::protocol {
namespace {

struct Entrant {
  golf::Golfer golfer;
  std::string bay;
};

JsonBinder entrant_binder(Entrant& entrant) {
  JsonBinder binder = golfer_binder(entrant.golfer);
  binder.text("bay", entrant.bay, golf::max_name_bytes);
  return binder;
}

/// Each bay keeps its own ball, so one that is named is passed over.
golf::SetupChanges read_round_conditions(Json conditions) {
  if (conditions.contains("ball") && conditions["ball"].is_object()) conditions["ball"].erase("profile");
  return read_condition_changes({}, Json::object({{"conditions", conditions}}), {});
}

void refuse_what_event_decides(const Json& body) {
  for (const auto& item : body.items()) {
    if (item.key() == "event" || item.key() == "players") continue;
    throw InputError(fmt::format("the event decides {}; give only event and players", item.key()));
  }
}

}  // namespace

golf::RoundRequest read_round_request(const Json& body) {
  golf::RoundRequest request;
  std::vector<Entrant> entrants;
  JsonBinder binder = round_rules_binder(request.plan);
  binder.text("course", request.course, golf::max_name_bytes);
  if (!body.contains("event")) binder.required();
  binder.integer("event", request.plan.event, 1, std::numeric_limits<int>::max());
  binder.list("players", entrants, golf::max_players, entrant_binder);
  const auto read_pin_set = [&request](const Json& json) {
    request.draws_pin_set = json == "any";
    const bool is_set = json.is_number_integer() && json >= 0 && json < physics::pin_set_count;
    if (is_set) json.get_to(request.plan.pin_set);
    return is_set || request.draws_pin_set;
  };
  binder.custom("pin_set", fmt::format("0 to {}, or any", physics::pin_set_count - 1), read_pin_set, nullptr);
  binder.ignore("conditions").read(body);
  if (request.plan.event != 0) refuse_what_event_decides(body);
  if (body.contains("conditions")) request.conditions = read_round_conditions(body["conditions"]);

  for (std::size_t place = 0; place < entrants.size(); ++place) {
    request.plan.players.push_back(entrants[place].golfer);
    request.bays.push_back(entrants[place].bay);
    request.names_hands.push_back(body["players"][place].contains("hand"));
    if (entrants[place].golfer.handicap && entrants[place].golfer.is_live() && !body.contains("net"))
      request.plan.net = true;
  }
  request.names_players = body.contains("players");
  request.names_seed = body.contains("seed");
  request.names_footgolf = body.contains("footgolf");
  return request;
}

Json round_request_json(const std::string& course, golf::RoundPlan plan) {
  Json request = saved_round_plan_binder(plan).values();
  for (const char* key : {"practice", "ranks", "event", "withdrawn"}) request.erase(key);
  if (!plan.conditions) request.erase("conditions");
  request["course"] = course;
  request["players"] = Json::array();
  for (golf::Golfer& golfer : plan.players) {
    Json& player = request["players"].emplace_back(golfer_binder(golfer).values());
    if (golfer.team == 0) player.erase("team");
    if (golfer.tee.empty()) player.erase("tee");
    if (!golfer.handicap) player.erase("handicap");
  }
  return request;
}

}  // namespace loftwire::protocol
