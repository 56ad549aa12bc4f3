#include "formats/read_course.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob upload_course(const Call& call) {
  const formats::CourseOptions options{.pick = call.request.parameter("course").value_or(""),
                                       .name = call.request.parameter("name").value_or("")};
  return [options, text = std::make_shared<std::string>(call.request.body)](Store& store) {
    const formats::CourseReading reading = formats::read_course(*text, options);
    return http::Response::json(formats::course_report(CourseLibrary::add(store, reading.plan), reading), 201);
  };
}

}  // namespace

void add_course_routes(Router& router, CourseLibrary& courses, RoundCommands& commands, StoreJobs& jobs) {
  router.add("GET /api/v1/courses", Needs::watch, from_store(jobs, [](const Call& /*call*/) {
               return [](Store& store) { return http::Response::json(CourseLibrary::list(store)); };
             }));
  router.add("GET /api/v1/courses/{id}", Needs::watch, from_store(jobs, [&courses](const Call& call) {
               return
                   [&courses, id = call.id](Store& store) { return http::Response::json(courses.document(store, id)); };
             }));
  router.add("POST /api/v1/courses", Needs::control, from_store(jobs, upload_course, StoreJobs::Lane::import))
      .max_body_bytes = formats::max_course_bytes;
  router.add("DELETE /api/v1/courses/{id}", Needs::control, [&](const Call& call, const Respond& respond) {
    commands.delete_course(call.rights, call.id,
                           json_reply<std::string>(respond, [](const auto& /*id*/) { return "{}"; }));
  });
}

}  // namespace loftwire::server
