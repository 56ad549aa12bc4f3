#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/answers/question_runner.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

/// The bay that a body names, or else one that has changed nothing.
golf::Bay bay_asked_about(const config::Settings& settings, const BaySetups& setups, const BayRegistry& bays,
                          const Json& body) {
  if (!body.contains("bay")) {
    return {.setup = {.bag = settings.bag, .conditions = setups.venue_conditions()}};
  }
  std::string id;
  JsonBinder().text("bay", id, golf::max_name_bytes).read_only("bay", body);
  golf::Bay bay = bays.at(id);
  if (bay.round) {
    // Questions are about the range's ground unless they go by the round's turn, which brings the course with it.
    const physics::Conditions own = bays.own_setup(id).conditions;
    bay.setup.conditions.landscape = own.landscape;
    bay.setup.conditions.zone = own.zone;
    bay.setup.conditions.nets = own.nets;
  }
  return bay;
}

}  // namespace

void add_answer_routes(Router& router, const config::Settings& settings, const BaySetups& setups,
                       const BayRegistry& bays, CourseLibrary& courses, StoreJobs& jobs, QuestionRunner& runner) {
  for (std::size_t topic = 0; topic < topic_names.size(); ++topic) {
    const auto answer = [&, topic](const Call& call, const Respond& respond) {
      const Json body = json_body(call.request);
      const Question question = read_question(
          static_cast<Topic>(topic), body, bay_asked_about(settings, setups, bays, body), setups.balls(), call.reach);
      const auto reply = json_reply<std::string>(respond, std::identity());
      const auto gather = [&runner, &courses, question, reply, left = call.client_left](Store& store) {
        // If the client has left already, the calculation is never called.
        const Calculation calculation = left.stop_requested() ? nullptr : question(store, courses);
        return [&runner, calculation, reply, left] { runner.submit(calculation, left, reply); };
      };
      jobs.ask(gather, reply.refuse);
    };
    router.add(fmt::format("POST /api/v1/answers/{}", topic_names.at(topic)), Needs::watch, answer);
  }
}

}  // namespace loftwire::server
