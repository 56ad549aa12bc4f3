#include <nlohmann/json.hpp>

#include "protocol/json/activity_times.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

JsonBinder minutes_binder(double& minutes) {
  return JsonBinder().number("minutes", minutes, 0.01, std::chrono::minutes(BookingCommands::longest).count());
}

BookingCommands::Duration length_of_minutes(double minutes) {
  return std::chrono::milliseconds(std::llround(60'000 * minutes));
}

}  // namespace

void add_booking_routes(Router& router, BookingCommands& commands) {
  router.add("POST /api/v1/bays/{id}/booking", Needs::control, [&](const Call& call, const Respond& respond) {
    double minutes = 0;
    minutes_binder(minutes).required().read(json_body(call.request));
    commands.start(call.rights, call.id, length_of_minutes(minutes), bay_reply(respond, 201));
  });
  router.add("PATCH /api/v1/bays/{id}/booking", Needs::control, [&](const Call& call, const Respond& respond) {
    double minutes = 0;
    BookingCommands::Time ends;
    JsonBinder binder = minutes_binder(minutes);
    if (protocol::add_time(binder, "ends", ends).read(json_body(call.request)).size() != 1)
      throw InputError("give either minutes or ends");
    if (minutes == 0) return commands.extend(call.rights, call.id, ends, bay_reply(respond));
    commands.extend(call.rights, call.id, length_of_minutes(minutes), bay_reply(respond));
  });
  router.add("DELETE /api/v1/bays/{id}/booking", Needs::control,
             [&](const Call& call, const Respond& respond) { commands.end(call.rights, call.id, bay_reply(respond)); });
}

}  // namespace loftwire::server
