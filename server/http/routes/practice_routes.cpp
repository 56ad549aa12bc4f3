#include <nlohmann/json.hpp>

#include "protocol/json/drill.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/drill_history.hpp"
#include "server/store/gained_history.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob list_drills(const Call& call) {
  ActivityFilter filter = read_drill_filter(call.request.query);
  call.reach.require_player(filter.player.value_or(""));
  filter.reach = call.reach;
  return [filter](Store& store) { return http::Response::json(drill_list_document(store, filter)); };
}

StoreJob remove_drill(const Call& call) {
  return
      [id = activity_id_of(call, golf::ActivityKind::drill), rights = call.rights, reach = call.reach](Store& store) {
        delete_drill(store, id, rights, reach);
        return http::Response::json("{}");
      };
}

StoreJob show_round_gained(CourseLibrary& courses, const Call& call) {
  return [&courses, id = activity_id_of(call, golf::ActivityKind::round),
          options = read_gained_options(call.request.query), reach = call.reach](Store& store) {
    return http::Response::json(stored_round_gained(store, courses, id, options, reach));
  };
}

StoreJob show_player_gained(CourseLibrary& courses, const Call& call) {
  call.reach.require_any();
  call.reach.require_player(call.id);
  const bool is_nameless = golf::is_stand_in_name(call.id);
  const std::string bay = is_nameless && call.reach.limited ? *call.reach.bay : "";
  return [&courses, name = call.id, is_nameless, bay, options = read_gained_options(call.request.query)](Store& store) {
    const std::string player = is_nameless ? name : store.players().at(name).player.name;
    return http::Response::json(
        player_gained_document(player, gained_rounds(store, courses, player, bay, options.rounds), options.handicap));
  };
}

}  // namespace

void add_practice_routes(Router& router, Core& core, CourseLibrary& courses, StoreJobs& jobs) {
  router.add("POST /api/v1/bays/{id}/drill", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    core.drill_commands.start(call.rights, call.id, protocol::read_drill_request(json_body(call.request)),
                              bay_reply(respond, 201));
  });
  router.add("PATCH /api/v1/bays/{id}/drill", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    core.drill_commands.change(call.rights, call.id, protocol::read_drill_change(json_body(call.request)),
                               bay_reply(respond));
  });
  router.add("DELETE /api/v1/bays/{id}/drill", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    core.drill_commands.end(call.rights, call.id, bay_reply(respond));
  });
  router.add("GET /api/v1/drills", Needs::watch, from_store(jobs, list_drills));
  router.add("GET /api/v1/drills/{id}", Needs::watch, show_activity(jobs, golf::ActivityKind::drill));
  router.add("DELETE /api/v1/drills/{id}", Needs::any_control,
             changing_history(jobs, core.player_commands, remove_drill));
  router.add("GET /api/v1/rounds/{id}/strokes-gained", Needs::watch,
             from_store(jobs, std::bind_front(show_round_gained, std::ref(courses))));
  router.add("GET /api/v1/players/{id}/strokes-gained", Needs::watch,
             from_store(jobs, std::bind_front(show_player_gained, std::ref(courses))));
}

}  // namespace loftwire::server
