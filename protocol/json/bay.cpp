#include "protocol/json/bay.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/conditions.hpp"
#include "formats/json/launch.hpp"
#include "formats/json/nets.hpp"
#include "golf/round/round.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/shot_messages.hpp"

namespace loftwire::protocol {
namespace {

JsonBinder setup_binder(golf::BaySetup& setup) {
  JsonBinder binder;
  binder.text("player", setup.player, golf::max_name_bytes);
  binder.choice("hand", setup.hand, golf::hand_codes);
  formats::add_club(binder, "club", setup.club);
  binder.number("target_m", setup.target_m, golf::min_target_m, golf::max_target_m);
  binder.number("aim_deg", setup.aim_deg, -180, 180);
  binder.choice("bag", setup.bag, golf::bag_preset_names);
  return binder;
}

/// The members of `to` that differ from those of `from`, which has the same shape.
Json differences(const Json& from, const Json& to) {
  Json changed = Json::object();
  for (const auto& item : to.items()) {
    const Json& before = from.at(item.key());
    if (before != item.value())
      changed[item.key()] = before.is_object() ? differences(before, item.value()) : item.value();
  }
  return changed;
}

}  // namespace

golf::BaySetup changed_setup(golf::BaySetup setup, formats::Balls balls, const Json& body) {
  formats::read_with_conditions(setup_binder(setup), setup.conditions, balls, body);
  return setup;
}

Json setup_values(golf::BaySetup setup) {
  JsonBinder binder = setup_binder(setup);
  formats::add_condition_fields(binder, setup.conditions);
  Json values = binder.values();
  values["ball"]["profile"] = setup.conditions.ball->name;
  return values;
}

Json setup_changes(const golf::BaySetup& base, const golf::BaySetup& setup) {
  return differences(setup_values(base), setup_values(setup));
}

void add_bay_state(JsonWriter& out, const golf::Bay& bay) {
  out.key("bay").string(bay.id).key("name").string(bay.name);
  out.key("player").string(bay.setup.player);
  out.key("hand").string(code(bay.setup.hand)).key("club").string(code(bay.setup.club));
  out.key("target_m").number(bay.setup.target_m).key("aim_deg").number(bay.setup.aim_deg);
  out.key("bag").string(name(bay.setup.bag));
  out.key("monitor").begin_object();
  out.key("connected").boolean(bay.monitor.connections > 0).key("ready").boolean(bay.monitor.ready);
  out.key("ball_detected").boolean(bay.monitor.ball_detected).key("device").string(bay.monitor.device);
  bay.monitor.relay_up ? out.key("relay").string(*bay.monitor.relay_up ? "up" : "down") : out.key("relay").null();
  out.end_object();
  formats::write_conditions(out.key("conditions"), bay.setup.conditions);
  formats::write_ball_size(out.key("ball"), *bay.setup.conditions.ball);
  if (bay.round) {
    formats::write_panels(out.key("panels"), bay.round->course().plan().nets,
                          bay.round->course().landscape()->terrain());
  } else {
    formats::write_panels(out.key("panels"), bay.setup.conditions.nets, bay.setup.conditions.landscape->terrain());
  }
  bay.game ? out.key("game").integer(*bay.game) : out.key("game").null();
  if (bay.round) return write_round(out.key("round"), *bay.round);
  out.key("round").null();
}

void write_bay(JsonWriter& out, const golf::Bay& bay) {
  add_bay_state(out.begin_object().key("id").string(bay.id), bay);
  out.key("last_shot").raw(bay.last ? summary_message(bay.last->shot, bay.last->outcome) : "null");
  out.end_object();
}

}  // namespace loftwire::protocol
