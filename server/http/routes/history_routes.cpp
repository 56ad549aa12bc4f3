#include <sstream>

#include "base/timestamp.hpp"
#include "protocol/json/stats.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/export.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr std::size_t max_upload_bytes = std::size_t{32} * 1024 * 1024;

StoreJob list_players(const Call& /*call*/) {
  return [](Store& store) {
    JsonWriter out;
    out.begin_object().key("players").begin_array();
    for (const auto& [player, last] : store.players()) {
      out.begin_object().key("player").string(player).key("last").string(iso_timestamp(last)).end_object();
    }
    return http::Response::json(out.end_array().end_object().take());
  };
}

StoreJob show_stats(const Call& call) {
  const std::string mishits = call.request.parameter("mishits").value_or("keep");
  if (mishits != "keep" && mishits != "leave_out") throw InputError("mishits takes keep or leave_out");
  return [filter = read_filter(call.request.query), leave_out = mishits == "leave_out"](Store& store) {
    return http::Response::json(protocol::stats_document(store.stats(filter, {.leave_out_mishits = leave_out})));
  };
}

StoreJob import_upload(const config::Settings& settings, const StoreJobs& jobs, const Call& call) {
  return [&jobs, settings, options = read_import_options(call.request.query),
          file = std::make_shared<std::istringstream>(call.request.body)](Store& store) {
    return http::Response::json(import_shots(store, *file, options, settings, jobs.stopping()).json());
  };
}

http::Response stream_export(StoreJobs& store_jobs, const http::Request& request) {
  using formats::shotfile::ExportFormat;
  const std::string format = request.parameter("format").value_or("csv");
  if (format != "csv" && format != "json") throw InputError("format takes csv or json");
  const auto rest =
      std::make_shared<Export>(read_filter(request.query), format == "csv" ? ExportFormat::csv : ExportFormat::json);
  return {.content_type = format == "csv" ? "text/csv; charset=utf-8" : "application/json",
          .headers = {{"Content-Disposition", "attachment; filename=\"loftwire-shots." + format + "\""}},
          .pieces = [&store_jobs, rest](const http::Response::TakePiece& take) {
            store_jobs.ask([=](Store& store) { return [take, piece = rest->next(store)] { take(piece); }; },
                           [take](const Error& /*error*/) { take(std::nullopt); });
          }};
}

}  // namespace

void add_history_routes(Router& router, const config::Settings& settings, StoreJobs& jobs) {
  router.add("GET /api/v1/players", Needs::watch, from_store(jobs, list_players));
  router.add("GET /api/v1/stats", Needs::watch, from_store(jobs, show_stats));
  router.add("GET /api/v1/export", Needs::watch, [&](const Call& call) { return stream_export(jobs, call.request); });
  const auto upload = [&](const Call& call) { return import_upload(settings, jobs, call); };
  router.add("POST /api/v1/import", Needs::control, from_store(jobs, upload, StoreJobs::Lane::import)).max_body_bytes =
      max_upload_bytes;
}

}  // namespace loftwire::server
