#include <fmt/core.h>

#include "protocol/json/recorded_round.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/activity_list.hpp"
#include "server/store/round_file.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob download_round(CourseLibrary& courses, const Call& call) {
  return [&courses, id = activity_id_of(call, golf::ActivityKind::round), reach = call.reach](Store& store) {
    reach.require_any();
    activity_document(store, {golf::ActivityKind::round, id}, reach);
    return as_attachment(http::Response::json(round_file_text(store, courses, id)),
                         fmt::format("round-{}.loftwire.json", id));
  };
}

StoreJob load_recorded_round(const OnCourseSaved& on_saved, const Call& call) {
  return
      [on_saved, may_add = call.rights.control, text = std::make_shared<std::string>(call.request.body)](Store& store) {
        const golf::RecordedRound recorded = protocol::read_recorded_round(*text);
        const golf::RoundCheck check = protocol::check_file_of_round(recorded);
        golf::CoursePlan plan = recorded.course->plan();
        std::optional<std::string> course = CourseLibrary::id_of(store, plan);
        if (!course) {
          if (!may_add)
            throw Error(ErrorKind::forbidden, "that round's course is not here, and only the venue may add one");
          course = CourseLibrary::add(store, plan);
          on_saved(*course);
        }
        return http::Response::json(protocol::round_check_document(recorded, check, *course));
      };
}

}  // namespace

void add_recorded_round_routes(Router& router, CourseLibrary& courses, StoreJobs& jobs, const OnCourseSaved& on_saved) {
  router.add("GET /api/v1/rounds/{id}/recording", Needs::watch,
             from_store(jobs, std::bind_front(download_round, std::ref(courses))));
  router
      .add("POST /api/v1/recorded-rounds", Needs::any_control,
           from_store(jobs, std::bind_front(load_recorded_round, on_saved), StoreJobs::Lane::import))
      .max_body_bytes = protocol::max_recorded_round_bytes;
}

}  // namespace loftwire::server
