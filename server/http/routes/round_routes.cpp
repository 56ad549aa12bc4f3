#include <nlohmann/json.hpp>

#include "protocol/json/round.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

std::string view_document(const RoundView& view) { return protocol::round_document(*view.round, view.status); }

}  // namespace

void add_round_routes(Router& router, RoundCommands& commands, StoreJobs& jobs) {
  constexpr auto kind = golf::ActivityKind::round;
  router.add("POST /api/v1/bays/{id}/round", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    commands.start(call.rights, call.id, protocol::read_round_request(json_body(call.request)),
                   bay_reply(respond, 201));
  });
  router.add("PATCH /api/v1/bays/{id}/round", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    commands.change_in_bay(call.rights, call.id, protocol::read_round_change(json_body(call.request)),
                           bay_reply(respond));
  });
  router.add("DELETE /api/v1/bays/{id}/round", Needs::bay_control,
             [&](const Call& call, const Respond& respond) { commands.end(call.rights, call.id, bay_reply(respond)); });

  router.add("POST /api/v1/rounds", Needs::any_control, [&](const Call& call, const Respond& respond) {
    commands.start(call.rights, protocol::read_round_request(json_body(call.request)),
                   json_reply<RoundView>(respond, view_document, 201));
  });
  router.add("GET /api/v1/rounds", Needs::watch, list_activities(jobs, kind));
  router.add("GET /api/v1/rounds/{id}", Needs::watch, show_activity(jobs, kind));
  // A bay's own token may change that bay's rounds, so the last word on rights waits until the round is found.
  router.add("PATCH /api/v1/rounds/{id}", Needs::watch, [&](const Call& call, const Respond& respond) {
    commands.change(call.rights, activity_id_of(call, kind), protocol::read_round_change(json_body(call.request)),
                    json_reply<RoundView>(respond, view_document));
  });
}

}  // namespace loftwire::server
