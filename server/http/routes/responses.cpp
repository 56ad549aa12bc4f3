#include "server/http/routes/responses.hpp"

#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/tables/activity_tables.hpp"
#include "server/store/activity_list.hpp"

namespace loftwire::server {

Refuse respond_with_refusal(const Respond& respond) {
  return [respond](const Error& error) { respond(protocol::http::Response::refusal(error)); };
}

Reply<golf::Bay> bay_reply(const Respond& respond, int status) {
  const auto to_json = [](const golf::Bay& bay) {
    JsonWriter out;
    protocol::write_bay(out, bay);
    return out.take();
  };
  return json_reply<golf::Bay>(respond, to_json, status);
}

Route::Handler from_store(StoreJobs& jobs, std::function<StoreJob(const Call&)> prepare, StoreJobs::Lane lane) {
  return [&jobs, lane, prepare = std::move(prepare)](const Call& call, const Respond& respond) {
    jobs.ask([respond,
              job = prepare(call)](Store& store) { return [respond, response = job(store)] { respond(response); }; },
             respond_with_refusal(respond), lane);
  };
}

Route::Handler changing_history(StoreJobs& jobs, PlayerCommands& players, std::function<StoreJob(const Call&)> prepare,
                                StoreJobs::Lane lane) {
  return [&players, handler = from_store(jobs, std::move(prepare), lane)](const Call& call, const Respond& respond) {
    handler(call, [&players, respond](protocol::http::Response response) {
      if (response.status >= 400) return respond(std::move(response));
      players.follow_history([respond, response] { respond(response); });
    });
  };
}

protocol::http::Response download_from_store(StoreJobs& jobs, const std::string& file_name,
                                             std::function<std::string(Store&)> next) {
  const auto next_piece = [&jobs, next = std::move(next)](const protocol::http::Response::TakePiece& take) {
    jobs.ask([=](Store& store) { return [take, piece = next(store)] { take(piece); }; },
             [take](const Error& /*error*/) { take(std::nullopt); });
  };
  const char* type = file_name.ends_with(".csv") ? "text/csv; charset=utf-8" : "application/json";
  return as_attachment({.content_type = type, .pieces = next_piece}, file_name);
}

bool wants_csv(const Call& call) {
  const std::string format = call.request.parameter("format").value_or("json");
  if (format != "json" && format != "csv") throw InputError("format takes json or csv");
  return format == "csv";
}

protocol::http::Response csv_response(const formats::Table& table, const std::string& file_name) {
  return as_attachment({.content_type = "text/csv; charset=utf-8", .body = table.csv()}, file_name);
}

protocol::http::Response as_attachment(protocol::http::Response response, const std::string& file_name) {
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + file_name + '"');
  return response;
}

Filter within_reach(Filter filter, const Call& call) {
  call.reach.require_player(filter.player.value_or(""));
  filter.reach = call.reach;
  return filter;
}

int activity_id_of(const Call& call, golf::ActivityKind kind) {
  return static_cast<int>(
      whole_number(fmt::format("a {}'s id", name(kind)), call.id, 1, std::numeric_limits<int>::max()));
}

Route::Handler list_activities(StoreJobs& jobs, golf::ActivityKind kind) {
  return from_store(jobs, [kind](const Call& call) {
    ActivityFilter filter = read_activity_filter(call.request.query);
    call.reach.require_player(filter.player.value_or(""));
    filter.reach = call.reach;
    return [kind, filter](Store& store) {
      return protocol::http::Response::json(activity_list_document(store, kind, filter));
    };
  });
}

Route::Handler show_activity(StoreJobs& jobs, golf::ActivityKind kind) {
  return from_store(jobs, [kind](const Call& call) {
    return [id = golf::ActivityId{kind, activity_id_of(call, kind)}, reach = call.reach,
            csv = kind == golf::ActivityKind::round && wants_csv(call)](Store& store) {
      const std::string document = activity_document(store, id, reach);
      if (!csv) return protocol::http::Response::json(document);
      return csv_response(protocol::scorecard_table(parse_json(document)), fmt::format("round-{}.csv", id.number));
    };
  });
}

}  // namespace loftwire::server
