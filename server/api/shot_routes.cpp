#include <limits>

#include <nlohmann/json.hpp>

#include "physics/diagnostics.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/diagnostics.hpp"
#include "protocol/json/launch.hpp"
#include "protocol/stream/shot_messages.hpp"
#include "server/api/parameters.hpp"
#include "server/api/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// Flies a shot behind the live ones, and answers with its summary and whatever else the query asks for.
void respond_with_flight(const Services& services, play::Shot shot, const Call& call, const Respond& respond) {
  const bool path = flag_parameter(call.request, "path");
  const bool diagnostics = flag_parameter(call.request, "diagnostics");
  services.workers.submit(WorkerPool::Priority::background, [=, &services, shot = std::move(shot)] {
    const physics::Trajectory trajectory = play::fly(shot);
    protocol::JsonWriter out = protocol::stream::open_summary(shot, trajectory.outcome());
    if (path) {
      protocol::stream::add_path(out.key("path").begin_object(), trajectory);
      out.end_object();
    }
    if (diagnostics)
      protocol::write_diagnostics(out.key("diagnostics"), physics::diagnose(trajectory, shot.conditions));
    services.loop.post([respond, text = out.end_object().take()] { respond(http::Response::json(text)); });
  });
}

play::Shot shot_to_simulate(const Services& services, const protocol::Json& body) {
  play::Shot shot{.conditions = services.settings.conditions};
  std::string bay;
  protocol::Form form;
  const protocol::LaunchFields launch(form);
  form.text("bay", bay, play::max_name_bytes);
  form.number("aim_deg", shot.stance.aim_deg, -180, 180);
  form.choice("hand", shot.hand, play::hand_codes);
  if (body.contains("bay") && body["bay"].is_string()) {
    shot = play::make_shot(services.controls.bay(body["bay"]), {}, /*id=*/0, {});
  }
  protocol::read_with_conditions(std::move(form), shot.conditions, services.controls.balls(), body);
  shot.strike = launch.strike();
  return shot;
}

http::Response recent_shots(const Services& services, const http::Request& request) {
  std::int64_t left = whole_number("limit", request.parameter("limit").value_or("50"), 1, 1000);
  const std::optional<std::string> bay = request.parameter("bay");
  protocol::JsonWriter out;
  out.begin_object().key("shots").begin_array();
  const auto& recent = services.venue.recent();
  for (auto each = recent.rbegin(); each != recent.rend() && left > 0; ++each) {
    if (bay && each->shot.bay != bay) continue;
    out.raw(protocol::stream::summary_message(each->shot, each->outcome));
    --left;
  }
  return http::Response::json(out.end_array().end_object().take());
}

}  // namespace

void add_shot_routes(Router& router, const Services& services) {
  router.add("POST /api/v1/simulate", Needs::watch, [&](const Call& call, const Respond& respond) {
    respond_with_flight(services, shot_to_simulate(services, json_body(call.request)), call, respond);
  });
  router.add("GET /api/v1/shots", Needs::watch, [&](const Call& call) { return recent_shots(services, call.request); });
  router.add("GET /api/v1/shots/{id}", Needs::watch, [&](const Call& call, const Respond& respond) {
    const play::ShotId id = whole_number("a shot's id", call.id, 1, std::numeric_limits<play::ShotId>::max());
    respond_with_flight(services, services.controls.shot(id).shot, call, respond);
  });
}

}  // namespace loftwire::server
