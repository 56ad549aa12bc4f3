#include "protocol/json/bay.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "play/round/round.hpp"
#include "protocol/json/conditions.hpp"
#include "protocol/json/nets.hpp"
#include "protocol/json/round.hpp"
#include "protocol/stream/shot_messages.hpp"

namespace loftwire::protocol {
namespace {

void add_ball_choice(Form& form, physics::Conditions& conditions, Balls balls) {
  std::vector<std::string_view> names;
  for (const auto& ball : balls) names.emplace_back(ball->name);
  const auto read = [&conditions, balls](const Json& json) {
    const auto found = std::find_if(balls.begin(), balls.end(), [&](const auto& ball) { return json == ball->name; });
    if (found != balls.end()) conditions.ball = *found;
    return found != balls.end();
  };
  form.custom("ball.profile", fmt::format("one of {}", fmt::join(names, ", ")), read, nullptr);
}

Form setup_form(play::BaySetup& setup) {
  Form form;
  form.text("player", setup.player, play::max_name_bytes);
  form.choice("hand", setup.hand, play::hand_codes);
  add_club(form, "club", setup.club);
  form.number("target_m", setup.target_m, play::min_target_m, play::max_target_m);
  form.number("aim_deg", setup.aim_deg, -180, 180);
  form.choice("bag", setup.bag, play::bag_preset_names);
  return form;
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

void read_with_conditions(Form form, physics::Conditions& conditions, Balls balls, const Json& body) {
  const auto add_conditions = [&](Form& to) {
    add_condition_fields(to, conditions);
    add_ball_choice(to, conditions, balls);
  };
  const auto read_nested = [&](const Json& json) {
    Form nested;
    add_conditions(nested);
    if (json.is_object()) nested.read(json);
    return json.is_object();
  };
  add_conditions(form);
  form.custom("conditions", "an object with any of air, wind, ground and ball", read_nested, nullptr);
  form.read(body);
}

void add_club(Form& form, std::string key, play::Club& club) {
  const auto read = [&club](const Json& json) {
    const auto named = json.is_string() ? play::parse_club(json.get<std::string>()) : std::nullopt;
    club = named.value_or(club);
    return named.has_value();
  };
  form.custom(std::move(key), "one of DR, W2-W7, H2-H7, I1-I9, PW, GW, SW, LW, PT", read,
              [&club] { return Json(code(club)); });
}

play::BaySetup changed_setup(play::BaySetup setup, Balls balls, const Json& body) {
  read_with_conditions(setup_form(setup), setup.conditions, balls, body);
  return setup;
}

Json setup_values(play::BaySetup setup) {
  Form form = setup_form(setup);
  add_condition_fields(form, setup.conditions);
  Json values = form.values();
  values["ball"]["profile"] = setup.conditions.ball->name;
  return values;
}

Json setup_changes(const play::BaySetup& base, const play::BaySetup& setup) {
  return differences(setup_values(base), setup_values(setup));
}

void add_bay_state(JsonWriter& out, const play::Bay& bay) {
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
  write_conditions(out.key("conditions"), bay.setup.conditions);
  write_ball_size(out.key("ball"), *bay.setup.conditions.ball);
  if (bay.round) {
    write_panels(out.key("panels"), bay.round->course().plan().nets, bay.round->course().landscape()->terrain());
  } else {
    write_panels(out.key("panels"), bay.setup.conditions.nets, bay.setup.conditions.landscape->terrain());
  }
  bay.game ? out.key("game").integer(*bay.game) : out.key("game").null();
  if (bay.round) return write_round(out.key("round"), *bay.round);
  out.key("round").null();
}

void write_bay(JsonWriter& out, const play::Bay& bay) {
  add_bay_state(out.begin_object().key("id").string(bay.id), bay);
  out.key("last_shot").raw(bay.last ? stream::summary_message(bay.last->shot, bay.last->outcome) : "null");
  out.end_object();
}

}  // namespace loftwire::protocol
