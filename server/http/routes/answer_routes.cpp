#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/answers/question_runner.hpp"
#include "server/core/golf.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

/// The bay that a body names, or else one that has changed nothing.
golf::Bay bay_asked_about(const Services& services, const Json& body) {
  if (!body.contains("bay")) {
    return {.setup = {.bag = services.settings.bag, .conditions = services.venue.bay_registry().setups().shared()}};
  }
  std::string id;
  JsonBinder().text("bay", id, golf::max_name_bytes).read_only("bay", body);
  return services.controls.bay(id);
}

void answer_question(const Services& services, Topic topic, const Call& call, const Respond& respond) {
  const Json body = json_body(call.request);
  const Question question = read_question(topic, body, bay_asked_about(services, body), services.controls.balls());
  services.store_jobs.ask(
      [&question_runner = services.question_runner, &courses = services.golf.courses, question, respond,
       left = call.client_left](Store& store) {
        // If the client has left already, the calculation is never called.
        const Calculation calculation = left.stop_requested() ? nullptr : question(store, courses);
        return [&question_runner, calculation, respond, left] { question_runner.submit(calculation, left, respond); };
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
