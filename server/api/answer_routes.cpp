#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/answers/bulk.hpp"
#include "server/api/parameters.hpp"
#include "server/api/routes.hpp"
#include "server/golf/golf.hpp"

namespace loftwire::server {
namespace {

/// The bay that a body names, or else one that has changed nothing.
play::Bay bay_asked_about(const Services& services, const protocol::Json& body) {
  if (!body.contains("bay")) {
    return {.setup = {.bag = services.settings.bag, .conditions = services.venue.roster().setups().shared()}};
  }
  std::string id;
  protocol::Form().text("bay", id, play::max_name_bytes).read_only("bay", body);
  return services.controls.bay(id);
}

void answer_question(const Services& services, Topic topic, const Call& call, const Respond& respond) {
  const protocol::Json body = json_body(call.request);
  const Question question = read_question(topic, body, bay_asked_about(services, body), services.controls.balls());
  services.history.ask(
      [&bulk = services.bulk, &courses = services.golf.courses, question, respond,
       left = call.client_left](Store& store) {
        // If the client has left already, the calculation is never called.
        const Calculation calculation = left.stop_requested() ? nullptr : question(store, courses);
        return [&bulk, calculation, respond, left] { bulk.submit(calculation, left, respond); };
      },
      respond_with_refusal(respond));
}

}  // namespace

void add_answer_routes(Router& router, const Services& services) {
  for (std::size_t topic = 0; topic < topic_names.size(); ++topic) {
    router.add(fmt::format("POST /api/v1/answers/{}", topic_names.at(topic)), Needs::watch,
               [&services, topic](const Call& call, const Respond& respond) {
                 answer_question(services, static_cast<Topic>(topic), call, respond);
               });
  }
}

}  // namespace loftwire::server
