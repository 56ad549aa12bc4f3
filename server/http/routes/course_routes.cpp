#include "formats/read_course.hpp"
#include "server/core/golf.hpp"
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

StoreJob delete_course(Golf& golf, const Call& call) {
  if (golf.rounds.in_play(call.id))
    throw Error(ErrorKind::conflict, "a round is being played on that course; end it first");
  return [&courses = golf.courses, id = call.id](Store& store) {
    courses.remove(store, id);
    return http::Response::json("{}");
  };
}

}  // namespace

void add_course_routes(Router& router, const Services& services) {
  Golf& golf = services.golf;
  router.add("GET /api/v1/courses", Needs::watch, from_store(services, [](const Call& /*call*/) {
               return [](Store& store) { return http::Response::json(CourseLibrary::list(store)); };
             }));
  router.add("GET /api/v1/courses/{id}", Needs::watch, from_store(services, [&golf](const Call& call) {
               return [&courses = golf.courses, id = call.id](Store& store) {
                 return http::Response::json(courses.document(store, id));
               };
             }));
  router.add("POST /api/v1/courses", Needs::control, from_store(services, upload_course, StoreJobs::Lane::import))
      .max_body_bytes = formats::max_course_bytes;
  router.add("DELETE /api/v1/courses/{id}", Needs::control,
             from_store(services, [&golf](const Call& call) { return delete_course(golf, call); }));
}

}  // namespace loftwire::server
