#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "protocol/tables/league_tables.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/branding.hpp"
#include "server/store/competition_table.hpp"
#include "server/store/leaderboards.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

int event_id_of(const Call& call) {
  return static_cast<int>(whole_number("an event's id", call.id, 1, std::numeric_limits<int>::max()));
}

http::Response event_response(const golf::Competition& competition, int status = 200) {
  JsonWriter out;
  protocol::write_competition(out, competition, std::chrono::system_clock::now());
  return http::Response::json(out.take(), status);
}

StoreJob show_leaderboard(const Call& call) {
  return [id = event_id_of(call), csv = wants_csv(call)](Store& store) {
    const std::string document = leaderboard_document(store, id);
    return csv ? csv_response(protocol::event_table(parse_json(document)), fmt::format("event-{}.csv", id))
               : http::Response::json(document);
  };
}

StoreJob show_season(const Call& call) {
  return [name = call.id, csv = wants_csv(call)](Store& store) {
    const std::string document = season_document(store, name);
    return csv ? csv_response(protocol::season_table(parse_json(document)), "standings.csv")
               : http::Response::json(document);
  };
}

StoreJob add_event(const BaySetups& setups, const Call& call) {
  return [request = protocol::read_competition_request(json_body(call.request), std::chrono::system_clock::now()),
          venue = setups.venue_conditions()](Store& store) {
    return event_response(add_competition(store, request, venue), 201);
  };
}

StoreJob change_event(const Call& call) {
  const Json change = call.request.method == "DELETE" ? Json::object({{"cancelled", true}}) : json_body(call.request);
  return [id = event_id_of(call), change = std::make_shared<const Json>(change)](Store& store) {
    return event_response(change_competition(store, id, *change));
  };
}

StoreJob set_branding(const Call& call) {
  return [change = std::make_shared<const Json>(json_body(call.request))](Store& store) {
    change_branding(store, *change);
    return http::Response::json(branding_document(store));
  };
}

StoreJob list_events(const Call& /*call*/) {
  return [](Store& store) { return http::Response::json(competition_list_document(store)); };
}

StoreJob show_branding(const Call& /*call*/) {
  return [](Store& store) { return http::Response::json(branding_document(store)); };
}

/// A handler that calls `announce` once its job has made a change.
Route::Handler announcing(StoreJobs& jobs, const std::function<void()>& announce,
                          const std::function<StoreJob(const Call&)>& prepare) {
  return [&jobs, announce, prepare](const Call& call, const Respond& respond) {
    const auto change = [announce, respond, job = prepare(call)](Store& store) {
      return [announce, respond, response = job(store)] {
        announce();
        respond(response);
      };
    };
    jobs.ask(change, respond_with_refusal(respond));
  };
}

}  // namespace

void add_event_routes(Router& router, const BaySetups& setups, StoreJobs& jobs,
                      const std::function<void()>& announce_change) {
  router.add("GET /api/v1/events", Needs::watch, from_store(jobs, list_events));
  router.add("POST /api/v1/events", Needs::control,
             announcing(jobs, announce_change, std::bind_front(add_event, std::cref(setups))));
  router.add("GET /api/v1/events/{id}", Needs::watch, from_store(jobs, show_leaderboard));
  router.add("PATCH /api/v1/events/{id}", Needs::control, announcing(jobs, announce_change, change_event));
  router.add("DELETE /api/v1/events/{id}", Needs::control, announcing(jobs, announce_change, change_event));
  router.add("GET /api/v1/seasons/{id}", Needs::watch, from_store(jobs, show_season));
  router.add("GET /api/v1/branding", Needs::watch, from_store(jobs, show_branding));
  router.add("PATCH /api/v1/branding", Needs::control, announcing(jobs, announce_change, set_branding)).max_body_bytes =
      2 * max_logo_bytes;
}

}  // namespace loftwire::server
