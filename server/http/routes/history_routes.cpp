#include "protocol/json/stats.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/export.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob show_stats(const Call& call) {
  return [filter = within_reach(read_filter(call.request.query), call), rule = read_counting_rule(call.request.query)](
             Store& store) { return http::Response::json(protocol::stats_document(store.stats(filter, rule))); };
}

http::Response stream_export(StoreJobs& jobs, const Call& call) {
  using formats::shotfile::ExportFormat;
  const std::string format = call.request.parameter("format").value_or("csv");
  if (format != "csv" && format != "json") throw InputError("format takes csv or json");
  const auto rest = std::make_shared<Export>(within_reach(read_filter(call.request.query), call),
                                             format == "csv" ? ExportFormat::csv : ExportFormat::json);
  return download_from_store(jobs, "loftwire-shots." + format, [rest](Store& store) { return rest->next(store); });
}

}  // namespace

void add_history_routes(Router& router, PlayerCommands& players, StoreJobs& jobs) {
  router.add("GET /api/v1/stats", Needs::watch, from_store(jobs, show_stats));
  router.add("GET /api/v1/export", Needs::watch, [&](const Call& call) { return stream_export(jobs, call); });
  router.add("POST /api/v1/history/changed", Needs::control, [&](const Call& /*call*/, const Respond& respond) {
    players.follow_history([respond] { respond({.status = 204}); });
  });
}

}  // namespace loftwire::server
