#include <nlohmann/json.hpp>

#include "protocol/json/game.hpp"
#include "protocol/stream/command.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

Reply<golf::GameView> game_reply(const Respond& respond, int status = 200) {
  return json_reply<golf::GameView>(respond, protocol::game_document, status);
}

}  // namespace

// A bay's own token may run a game in that bay alone, so the last word on rights waits until the bays are known.
void add_game_routes(Router& router, const BaySetups& setups, const ActivityRegistry& activities,
                     GameCommands& commands, StoreJobs& jobs) {
  constexpr auto kind = golf::ActivityKind::game;
  router.add("GET /api/v1/games", Needs::watch, [&](const Call& /*call*/) {
    JsonWriter out;
    protocol::stream::write_games(out.begin_object().key("games"), activities.games());
    return protocol::http::Response::json(out.end_object().take());
  });
  router.add("POST /api/v1/games", Needs::watch, [&](const Call& call, const Respond& respond) {
    commands.start(call.rights, protocol::read_game_request(json_body(call.request), setups.balls()),
                   game_reply(respond, 201));
  });
  router.add("POST /api/v1/games/preview", Needs::watch, [&](const Call& call) {
    const golf::GameRequest request = protocol::read_game_request(json_body(call.request), setups.balls());
    return protocol::http::Response::json(protocol::game_document(commands.preview(call.rights, request)));
  });
  router.add("POST /api/v1/games/{id}/finish", Needs::watch, [&](const Call& call, const Respond& respond) {
    commands.finish(call.rights, activity_id_of(call, kind), game_reply(respond));
  });
  router.add("POST /api/v1/games/{id}/undo", Needs::watch, [&](const Call& call, const Respond& respond) {
    std::string bay;
    std::optional<golf::ShotId> shot;
    JsonBinder binder;
    protocol::stream::add_shot_choice(binder, shot);
    binder.text("bay", bay, golf::max_name_bytes).required().read(json_body(call.request));
    commands.undo(call.rights, activity_id_of(call, kind), bay, shot, game_reply(respond));
  });
  router.add("DELETE /api/v1/games/{id}", Needs::watch, [&](const Call& call, const Respond& respond) {
    commands.take_down(call.rights, activity_id_of(call, kind),
                       json_reply<golf::GameView>(respond, [](const auto& /*game*/) { return "{}"; }));
  });

  router.add("GET /api/v1/leaderboards", Needs::watch, list_activities(jobs, kind));
  router.add("GET /api/v1/games/{id}", Needs::watch, show_activity(jobs, kind));
}

}  // namespace loftwire::server
