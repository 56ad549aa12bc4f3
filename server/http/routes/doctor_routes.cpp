#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/routes.hpp"
#include "server/monitor/doctor/report.hpp"

namespace loftwire::server {

void add_doctor_routes(Router& router, const Services& services) {
  namespace http = protocol::http;
  router.add("GET /api/v1/doctor", Needs::control, [&](const Call& /*call*/) {
    return http::Response::json(
        doctor_report(services.doctor, services.settings, services.ports, services.venue.bay_registry()));
  });
  router.add("PATCH /api/v1/bays/{id}/corrections", Needs::bay_control, [&](const Call& call) {
    const Json body = json_body(call.request);
    Doctor::DeviceKey key{call.id};
    if (!body.contains("device"))
      throw InputError("device is needed: the DeviceID, or \"\" for a monitor that sends none");
    JsonBinder().text("device", key.device, golf::max_name_bytes).read_only("device", body);
    // Those of a bay that has closed can still be changed.
    if (services.doctor.corrections(key) == golf::Corrections{}) services.controls.bay(call.id);
    services.doctor.correct(key, body);
    JsonWriter out;
    write_corrections(out, services.doctor.corrections(key));
    return http::Response::json(out.take());
  });
}

}  // namespace loftwire::server
