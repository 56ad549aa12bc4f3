#include <limits>

#include <nlohmann/json.hpp>

#include "protocol/json/game.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/core/golf.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

void add_round_routes(Router& router, const Services& services) {
  Golf& golf = services.golf;
  const auto respond_with_bay = [&controls = services.controls](const Call& call, const Respond& respond, int status) {
    return [&controls, id = call.id, respond, status] { respond(bay_response(controls.bay(id), status)); };
  };
  router.add("POST /api/v1/bays/{id}/round", Needs::bay_control, [=, &golf](const Call& call, const Respond& respond) {
    golf.start_round(call.rights, call.id, json_body(call.request), respond_with_bay(call, respond, 201),
                     respond_with_refusal(respond));
  });
  router.add("PATCH /api/v1/bays/{id}/round", Needs::bay_control, [=, &golf](const Call& call, const Respond& respond) {
    golf.change_round(call.rights, call.id, json_body(call.request), respond_with_bay(call, respond, 200),
                      respond_with_refusal(respond));
  });
  router.add(
      "DELETE /api/v1/bays/{id}/round", Needs::bay_control, [=, &golf](const Call& call, const Respond& respond) {
        golf.end_round(call.rights, call.id, respond_with_bay(call, respond, 200), respond_with_refusal(respond));
      });
}

http::Response game_response(const golf::Game& game, int status = 200) {
  JsonWriter out;
  protocol::add_game(out.begin_object(), game);
  return http::Response::json(out.end_object().take(), status);
}

/// The id of a game that the client may end.
int game_to_end(Golf& golf, const Call& call) {
  const auto id = static_cast<int>(whole_number("a game's id", call.id, 1, std::numeric_limits<int>::max()));
  golf.require_control_of_game(call.rights, id);
  return id;
}

// A bay's own token may run a game in that bay alone, so the last word on rights waits until the bays are known.
void add_game_routes(Router& router, Golf& golf) {
  router.add("GET /api/v1/games", Needs::watch, [&golf](const Call& /*call*/) {
    JsonWriter out;
    protocol::stream::write_games(out.begin_object().key("games"), golf.games.all());
    return http::Response::json(out.end_object().take());
  });
  router.add("POST /api/v1/games", Needs::watch, [&golf](const Call& call) {
    return game_response(golf.games.find(golf.start_game(call.rights, json_body(call.request))), 201);
  });
  router.add("POST /api/v1/games/{id}/finish", Needs::watch, [&golf](const Call& call) {
    const int id = game_to_end(golf, call);
    golf.games.finish(id);
    return game_response(golf.games.find(id));
  });
  router.add("DELETE /api/v1/games/{id}", Needs::watch, [&golf](const Call& call) {
    golf.games.remove(game_to_end(golf, call));
    return http::Response::json("{}");
  });
}

}  // namespace

void add_golf_routes(Router& router, const Services& services) {
  Golf& golf = services.golf;
  add_round_routes(router, services);
  add_game_routes(router, golf);
  router.add("POST /api/v1/bays/{id}/swing", Needs::bay_control, [&golf](const Call& call, const Respond& respond) {
    golf.swing(call.rights, call.id, json_body(call.request), respond_with_summary(respond),
               respond_with_refusal(respond));
  });
  router.add("GET /api/v1/bays/{id}/clubs", Needs::watch, [&golf](const Call& call, const Respond& respond) {
    golf.list_clubs(call.id, [respond](std::string document) { respond(http::Response::json(std::move(document))); });
  });
}

}  // namespace loftwire::server
