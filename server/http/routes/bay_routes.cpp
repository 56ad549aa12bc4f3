#include <nlohmann/json.hpp>

#include "formats/json/launch.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/setup.hpp"
#include "protocol/json/shot_messages.hpp"
#include "protocol/json/swing.hpp"
#include "protocol/stream/command.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

http::Response bays_response(const BaySetups& setups, const BayRegistry& bays) {
  JsonWriter out;
  formats::write_conditions(out.begin_object().key("conditions"), setups.venue_conditions());
  out.key("bays").begin_array();
  for (const golf::Bay* bay : bays.all()) protocol::write_bay(out, *bay);
  return http::Response::json(out.end_array().end_object().take());
}

BayCommands::FlightReply summary_reply(const Respond& respond) {
  const auto to_json = [](const auto& flight) {
    return protocol::summary_message(flight->shot, flight->trajectory.outcome());
  };
  return json_reply<std::shared_ptr<const Flight>>(respond, to_json, 201);
}

}  // namespace

void add_bay_routes(Router& router, const BaySetups& setups, const BayRegistry& bays, BayCommands& commands) {
  router.add("GET /api/v1/bays", Needs::watch, [&](const Call& /*call*/) { return bays_response(setups, bays); });
  router.add("PATCH /api/v1/bays", Needs::control, [&](const Call& call, const Respond& respond) {
    bool reset = false;
    const golf::SetupChanges changes =
        protocol::read_condition_changes(JsonBinder().flag("reset", reset), json_body(call.request), setups.balls());
    commands.change_venue(call.rights, changes, reset,
                          [&setups, &bays, respond] { respond(bays_response(setups, bays)); });
  });
  router.add("GET /api/v1/bays/{id}", Needs::watch,
             [&](const Call& call, const Respond& respond) { bay_reply(respond).done(bays.at(call.id)); });
  router.add("PATCH /api/v1/bays/{id}", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    const std::string& bay = bays.at(call.id).id;
    commands.change(call.rights, bay, protocol::read_setup_changes(json_body(call.request), setups.balls()),
                    bay_reply(respond));
  });
  router.add("POST /api/v1/bays/{id}/shots", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    const Json body = json_body(call.request);
    const protocol::stream::Play play = protocol::stream::read_play(call.id, body, body);
    commands.play(call.rights, play.bay, play.strike, summary_reply(respond), play.test);
  });
  router.add("POST /api/v1/bays/{id}/swing", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    const golf::Swing swing = protocol::read_swing(json_body(call.request), {.club = bays.at(call.id).setup.club});
    commands.swing(call.rights, call.id, swing, summary_reply(respond));
  });
  router.add("POST /api/v1/bays/{id}/replay", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    const auto shot = protocol::stream::read_replay_choice(json_body(call.request));
    commands.replay(call.rights, call.id, shot, summary_reply(respond));
  });
  router.add("GET /api/v1/bays/{id}/clubs", Needs::watch, [&](const Call& call, const Respond& respond) {
    commands.list_clubs(call.id,
                        [respond, bag = bays.at(call.id).setup.bag](const std::vector<golf::ClubRange>& ranges) {
                          respond(http::Response::json(protocol::clubs_document(name(bag), ranges)));
                        });
  });
}

}  // namespace loftwire::server
