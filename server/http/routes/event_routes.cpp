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

}  // namespace

void add_event_routes(Router& router, const BaySetups& setups, StoreJobs& jobs,
                      const std::function<void()>& announce_change) {
  const auto showing = [&jobs](std::string (*document)(Store&)) {
    return from_store(jobs, [=](const Call& /*call*/) {
      return [=](Store& store) { return http::Response::json(document(store)); };
    });
  };
  const auto changing = [&](std::function<StoreJob(const Call&)> prepare) -> Route::Handler {
    return [announce_change, handler = from_store(jobs, std::move(prepare))](const Call& call, const Respond& respond) {
      handler(call, [=](http::Response response) {
        if (response.status < 400) announce_change();
        respond(std::move(response));
      });
    };
  };
  router.add("GET /api/v1/events", Needs::watch, showing(competition_list_document));
  router.add("POST /api/v1/events", Needs::control, changing(std::bind_front(add_event, std::cref(setups))));
  router.add("GET /api/v1/events/{id}", Needs::watch, from_store(jobs, show_leaderboard));
  router.add("PATCH /api/v1/events/{id}", Needs::control, changing(change_event));
  router.add("DELETE /api/v1/events/{id}", Needs::control, changing(change_event));
  router.add("GET /api/v1/seasons/{id}", Needs::watch, from_store(jobs, show_season));
  router.add("GET /api/v1/branding", Needs::watch, showing(branding_document));
  router.add("PATCH /api/v1/branding", Needs::control, changing(set_branding)).max_body_bytes = 2 * max_logo_bytes;
}

}  // namespace loftwire::server
