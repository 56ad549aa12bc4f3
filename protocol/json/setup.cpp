#include "protocol/json/setup.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "formats/json/equipment.hpp"
#include "formats/json/launch.hpp"
#include "golf/shot.hpp"
#include "protocol/json/players.hpp"

namespace loftwire::protocol {
namespace {

JsonBinder setup_binder(golf::BaySetup& setup) {
  JsonBinder binder;
  add_player_name(binder, "player", setup.player);
  binder.choice("hand", setup.hand, golf::hand_codes);
  formats::add_club(binder, "club", setup.club);
  binder.number("target_m", setup.target_m, golf::min_target_m, golf::max_target_m);
  binder.number("aim_deg", setup.aim_deg, -180, 180);
  binder.choice("bag", setup.bag, golf::bag_preset_names);
  formats::add_label(binder, "club_label", setup.club_label);
  formats::add_label(binder, "ball_label", setup.ball_label);
  formats::add_tags(binder, "tags", setup.tags);
  add_practice_green(binder, setup.practice_green);
  return binder;
}

}  // namespace

void add_practice_green(JsonBinder& binder, golf::PracticeGreen& green) {
  constexpr double most = golf::PracticeGreen::max_slope_pct;
  binder.number("practice_green.rise_pct", green.rise_pct, -most, most);
  binder.number("practice_green.break_pct", green.break_pct, -most, most);
}

golf::SetupChanges read_setup_changes(const Json& body, formats::Balls balls) {
  golf::BaySetup values;
  const std::vector<std::string> keys =
      formats::read_with_conditions(setup_binder(values), values.conditions, balls, body);
  return {std::move(values), keys};
}

Json setup_changes_json(const golf::SetupChanges& changes) {
  Json named = Json::object();
  if (changes.empty()) return named;
  golf::BaySetup values = changes.applied_to({});
  JsonBinder binder = setup_binder(values);
  formats::add_condition_fields(binder, values.conditions);
  Json all = binder.values();
  all["ball"]["profile"] = values.conditions.ball->name;
  for (std::string key : changes.keys()) {
    std::ranges::replace(key, '.', '/');
    const Json::json_pointer place("/" + key);
    named[place] = all.at(place);
  }
  return named;
}

golf::SetupChanges read_condition_changes(JsonBinder binder, const Json& body, formats::Balls balls) {
  golf::BaySetup values;
  const std::vector<std::string> keys =
      formats::read_with_conditions(std::move(binder), values.conditions, balls, body);
  return golf::SetupChanges(std::move(values), keys).take(golf::condition_keys);
}

}  // namespace loftwire::protocol
