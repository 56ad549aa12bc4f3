#include "protocol/json/bay.hpp"

#include "base/timestamp.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/nets.hpp"
#include "golf/practice_green.hpp"
#include "golf/round/round.hpp"
#include "protocol/json/drill.hpp"
#include "protocol/json/players.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/shot_messages.hpp"

namespace loftwire::protocol {
namespace {

void add_activity(JsonWriter& out, const golf::Bay& bay) {
  out.key("locked").begin_object();
  for (const auto& [key, reason] : bay.locked) out.key(key).string(reason);
  out.end_object().key("left_out");
  if (bay.left_out) {
    out.begin_object().key("game").integer(bay.left_out->game).key("reason").string(bay.left_out->reason).end_object();
  } else {
    out.null();
  }
  const bool in_game = bay.activity && bay.activity->kind == golf::ActivityKind::game;
  in_game ? out.key("game").integer(bay.activity->number) : out.key("game").null();
  out.key("drill");
  bay.drill ? write_drill(out, *bay.drill) : void(out.null());
  if (bay.round) return write_round(out.key("round"), *bay.round, bay.round_status);
  out.key("round").null();
}

void add_tenancy(JsonWriter& out, const golf::Tenancy& tenancy) {
  out.key("customer").integer(tenancy.customer).key("booking");
  if (tenancy.booked_until) {
    out.begin_object().key("started").string(iso_timestamp(tenancy.since));
    out.key("ends").string(iso_timestamp(*tenancy.booked_until)).end_object();
  } else {
    out.null();
  }
}

}  // namespace

void add_bay_state(JsonWriter& out, const golf::Bay& bay) {
  out.key("bay").string(bay.id).key("name").string(bay.name);
  out.key("player").string(bay.setup.player);
  out.key("hand").string(code(bay.setup.hand)).key("club").string(code(bay.setup.club));
  out.key("target_m").number(bay.setup.target_m).key("aim_deg").number(bay.setup.aim_deg);
  out.key("bag").string(name(bay.setup.bag));
  const golf::Equipment equipment = bay.setup.equipment();
  out.key("club_label").string(equipment.club.label).key("ball_label").string(equipment.ball_label);
  formats::write_texts(out.key("tags"), equipment.tags);
  write_own_clubs(out.key("bag_clubs"), bay.setup.own_clubs());
  const golf::PracticeGreen& green = bay.setup.practice_green;
  out.key("practice_green")
      .begin_object()
      .key("rise_pct")
      .number(green.rise_pct)
      .key("break_pct")
      .number(green.break_pct);
  out.key("in_play").boolean((!bay.activity || bay.drill) && golf::putts_on_practice_green(bay.setup)).end_object();
  out.key("monitor").begin_object();
  out.key("connected").boolean(bay.monitor.connections > 0).key("ready").boolean(bay.monitor.ready);
  out.key("ball_detected").boolean(bay.monitor.ball_detected).key("device").string(bay.monitor.device);
  bay.monitor.relay_up ? out.key("relay").string(*bay.monitor.relay_up ? "up" : "down") : out.key("relay").null();
  out.end_object();
  formats::write_conditions(out.key("conditions"), bay.setup.conditions);
  formats::write_ball_size(out.key("ball"), *bay.setup.conditions.ball);
  formats::write_panels(out.key("panels"), bay.setup.conditions.nets, bay.setup.conditions.landscape->terrain());
  add_tenancy(out, bay.tenancy);
  add_activity(out, bay);
}

void write_bay(JsonWriter& out, const golf::Bay& bay) {
  add_bay_state(out.begin_object().key("id").string(bay.id), bay);
  out.key("last_shot").raw(bay.last ? summary_message(bay.last->shot, bay.last->outcome) : "null");
  out.end_object();
}

}  // namespace loftwire::protocol
