#include "server/http/routes/metrics_page.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

http::Response reload_response(const Reloader::Outcome& outcome) {
  if (outcome.refusal) return http::Response::error(409, "nothing was changed: " + *outcome.refusal);
  JsonWriter out;
  out.begin_object().key("changed").begin_array();
  for (const std::string& key : outcome.keys.changed) out.string(key);
  out.end_array().key("needs_restart").begin_array();
  for (const std::string& key : outcome.keys.need_restart) out.string(key);
  return http::Response::json(out.end_array().end_object().take());
}

}  // namespace

void add_operator_routes(Router& router, MetricsSources sources, Reloader& reloader) {
  router.add("GET /metrics", Needs::watch, [sources](const Call& /*call*/) {
    return http::Response{200, "text/plain; version=0.0.4; charset=utf-8", metrics_page(sources)};
  });
  router.add("POST /api/v1/reload", Needs::control, [&](const Call& /*call*/, const Respond& respond) {
    reloader.reload([respond](const Reloader::Outcome& outcome) { respond(reload_response(outcome)); });
  });
}

}  // namespace loftwire::server
