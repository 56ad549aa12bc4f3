#include <nlohmann/json.hpp>

#include "protocol/json/form.hpp"
#include "server/api/parameters.hpp"
#include "server/api/routes.hpp"
#include "server/doctor/report.hpp"

namespace loftwire::server {

void add_doctor_routes(Router& router, const Services& services) {
  namespace http = protocol::http;
  router.add("GET /api/v1/doctor", Needs::control, [&](const Call& /*call*/) {
    return http::Response::json(
        doctor_report(services.doctor, services.settings, services.ports, services.venue.roster()));
  });
  router.add("PATCH /api/v1/bays/{id}/corrections", Needs::bay_control, [&](const Call& call) {
    const protocol::Json body = json_body(call.request);
    Doctor::DeviceKey key{call.id};
    if (!body.contains("device"))
      throw protocol::InputError("device is needed: the DeviceID, or \"\" for a monitor that sends none");
    protocol::Form().text("device", key.device, play::max_name_bytes).read_only("device", body);
    // Those of a bay that has closed can still be changed.
    if (services.doctor.corrections(key) == play::Corrections{}) services.controls.bay(call.id);
    services.doctor.correct(key, body);
    protocol::JsonWriter out;
    write_corrections(out, services.doctor.corrections(key));
    return http::Response::json(out.take());
  });
}

}  // namespace loftwire::server
