#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/monitor/doctor/report.hpp"

namespace loftwire::server {

void add_doctor_routes(Router& router, const config::Settings& settings, const Ports& ports, const BayRegistry& bays,
                       Doctor& doctor, Storage& storage) {
  namespace http = protocol::http;
  router.add("GET /api/v1/doctor", Needs::control,
             [&](const Call& /*call*/) { return http::Response::json(doctor_report(doctor, settings, ports, bays)); });
  router.add("GET /api/v1/doctor/report", Needs::control, [&](const Call& /*call*/) {
    return as_attachment(http::Response::json(bug_report(doctor, settings, ports, bays)), "loftwire-report.json");
  });
  router.add("PATCH /api/v1/bays/{id}/corrections", Needs::bay_control, [&](const Call& call, const Respond& respond) {
    if (!call.rights.control && bays.tenancies().of(call.id).booked_until) {
      throw Error(ErrorKind::forbidden, "a monitor's corrections outlast a booking, so only the venue may change them");
    }
    const Json body = json_body(call.request);
    DeviceKey key{call.id};
    if (!body.contains("device"))
      throw InputError("device is needed: the DeviceID, or \"\" for a monitor that sends none");
    JsonBinder().text("device", key.device, golf::max_name_bytes).read_only("device", body);
    // Those of a bay that has closed can still be changed.
    if (doctor.corrections(key) == golf::Corrections{}) bays.at(call.id);
    doctor.correct(key, body);
    JsonWriter out;
    write_corrections(out, doctor.corrections(key));
    reply_when_saved(storage, json_reply<std::string>(respond, std::identity()), out.take());
  });
}

}  // namespace loftwire::server
