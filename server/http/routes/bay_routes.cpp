#include <nlohmann/json.hpp>

#include "formats/image/qr.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/launch.hpp"
#include "protocol/http/site_policy.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/shot_messages.hpp"
#include "protocol/network/ip_address.hpp"
#include "protocol/stream/command.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/routes.hpp"
#include "server/platform/addresses.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

/// Where a phone should go. The name that this client used is the best guess, unless only this machine knows it.
std::string url_for_others(const Services& services, const http::Request& request) {
  const std::string_view host = request.header("host");
  if (!services.settings.public_url.empty() || host.empty() || http::is_loopback_name(http::host_name(host))) {
    return public_url(services.settings, services.ports.http);
  }
  return (request.header("x-forwarded-proto") == "https" ? "https://" : "http://") + std::string(host);
}

http::Response remote_link(const Services& services, const Call& call) {
  const std::string& bay = services.controls.bay(call.id).id;
  const std::string url = url_for_others(services, call.request) + "/remote?bay=" + http::percent_encoded(bay) +
                          "#token=" + services.access.bay_token(bay);
  JsonWriter out;
  out.begin_object().key("url").string(url).key("token").string(services.access.bay_token(bay)).key("qr").begin_array();
  for (const std::string& row : formats::qr_rows(url)) out.string(row);
  return http::Response::json(out.end_array().end_object().take());
}

}  // namespace

http::Response bay_response(const golf::Bay& bay, int status) {
  JsonWriter out;
  protocol::write_bay(out, bay);
  return http::Response::json(out.take(), status);
}

http::Response bays_response(Venue& venue) {
  JsonWriter out;
  formats::write_conditions(out.begin_object().key("conditions"), venue.bay_registry().setups().shared());
  out.key("bays").begin_array();
  for (const golf::Bay* bay : venue.bays()) protocol::write_bay(out, *bay);
  return http::Response::json(out.end_array().end_object().take());
}

ShotQueue::Deliver respond_with_summary(const Respond& respond) {
  return [respond](const std::shared_ptr<const Flight>& flight) {
    respond(http::Response::json(protocol::summary_message(flight->shot, flight->trajectory.outcome()), 201));
  };
}

StoreJobs::Refuse respond_with_refusal(const Respond& respond) {
  return [respond](const Error& error) { respond(http::Response::refusal(error)); };
}

void add_bay_routes(Router& router, const Services& services) {
  Controls& controls = services.controls;
  router.add("GET /api/v1/bays", Needs::watch, [&](const Call& /*call*/) { return bays_response(services.venue); });
  router.add("PATCH /api/v1/bays", Needs::control, [&](const Call& call) {
    controls.change_all(call.rights, json_body(call.request));
    return bays_response(services.venue);
  });
  router.add("GET /api/v1/bays/{id}", Needs::watch,
             [&](const Call& call) { return bay_response(controls.bay(call.id)); });
  router.add("PATCH /api/v1/bays/{id}", Needs::bay_control, [&](const Call& call) {
    controls.change(call.rights, call.id, json_body(call.request));
    return bay_response(controls.bay(call.id));
  });
  router.add("POST /api/v1/bays/{id}/shots", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    controls.play(call.rights, call.id, formats::read_launch(json_body(call.request)), {},
                  respond_with_summary(respond), respond_with_refusal(respond));
  });
  router.add("POST /api/v1/bays/{id}/replay", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    const auto shot = protocol::stream::read_replay_choice(json_body(call.request));
    controls.replay(call.rights, call.id, shot, respond_with_summary(respond), respond_with_refusal(respond));
  });
  router.add("GET /api/v1/bays/{id}/remote", Needs::bay_control,
             [&](const Call& call) { return remote_link(services, call); });
}

}  // namespace loftwire::server
