#include <limits>

#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "config/courses.hpp"
#include "formats/read_course.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob upload_course(const OnCourseSaved& on_saved, const Call& call) {
  const formats::CourseOptions options{.pick = call.request.parameter("course").value_or(""),
                                       .name = call.request.parameter("name").value_or("")};
  return [options, on_saved, text = std::make_shared<std::string>(call.request.body)](Store& store) {
    formats::CourseReading reading = formats::read_course(*text, options);
    const std::string id = CourseLibrary::add(store, reading.plan);
    on_saved(id);
    return http::Response::json(formats::course_report(id, reading), 201);
  };
}

StoreJob download_course(const Call& call) {
  return [id = call.id](Store& store) {
    // Only an id that exists gets an answer, and those are plain letters, digits and hyphens.
    return as_attachment(http::Response::json(CourseLibrary::file(store, id)), id + ".json");
  };
}

/// Runs a change of a course on the lane that adds them, so that no two overlap, and replies with its report.
std::function<void(const Reply<std::string>&)> on_course_lane(StoreJobs& jobs,
                                                              std::function<std::string(Store&)> change) {
  return [&jobs, change = std::move(change)](const Reply<std::string>& reply) {
    const auto job = [change, done = reply.done](Store& store) {
      return [done, report = change(store)] { done(report); };
    };
    jobs.ask(job, reply.refuse, StoreJobs::Lane::import);
  };
}

Reply<std::string> report_reply(const Respond& respond, const OnCourseSaved& on_saved) {
  return json_reply<std::string>(respond, [on_saved](const std::string& report) {
    on_saved(parse_json(report).at("id"));
    return report;
  });
}

void add_course_edit_routes(Router& router, CourseLibrary& courses, RoundCommands& commands, StoreJobs& jobs,
                            const OnCourseSaved& on_saved) {
  router.add("PATCH /api/v1/courses/{id}", Needs::control, [&, on_saved](const Call& call, const Respond& respond) {
    golf::CourseEdit edit = formats::read_course_edit(parse_json(call.request.body));
    edit.copy = edit.copy || config::is_shipped_course(call.id);
    const auto save =
        on_course_lane(jobs, [&courses, id = call.id, edit](Store& store) { return courses.edit(store, id, edit); });
    if (edit.copy) return save(report_reply(respond, on_saved));
    commands.change_course(call.rights, call.id, report_reply(respond, on_saved), save);
  });
  router.add("POST /api/v1/courses/{id}/undo", Needs::control, [&, on_saved](const Call& call, const Respond& respond) {
    std::optional<int> revision;
    JsonBinder binder;
    binder.integer("revision", revision, 0, std::numeric_limits<int>::max());
    if (!call.request.body.empty()) binder.read(parse_json(call.request.body));
    const auto undo = [&courses, id = call.id, revision](Store& store) {
      return courses.undo_edit(store, id, revision);
    };
    commands.change_course(call.rights, call.id, report_reply(respond, on_saved), on_course_lane(jobs, undo));
  });
}

}  // namespace

void add_course_routes(Router& router, CourseLibrary& courses, RoundCommands& commands, StoreJobs& jobs,
                       const OnCourseSaved& on_saved) {
  router.add("GET /api/v1/courses", Needs::watch, from_store(jobs, [](const Call& /*call*/) {
               return [](Store& store) { return http::Response::json(CourseLibrary::list(store)); };
             }));
  router.add("GET /api/v1/courses/{id}", Needs::watch, from_store(jobs, [&courses](const Call& call) {
               return
                   [&courses, id = call.id](Store& store) { return http::Response::json(courses.document(store, id)); };
             }));
  router.add("GET /api/v1/courses/{id}/file", Needs::watch, from_store(jobs, download_course));
  add_course_edit_routes(router, courses, commands, jobs, on_saved);
  router
      .add("POST /api/v1/courses", Needs::control,
           from_store(jobs, std::bind_front(upload_course, on_saved), StoreJobs::Lane::import))
      .max_body_bytes = formats::max_course_bytes;
  router.add("DELETE /api/v1/courses/{id}", Needs::control, [&](const Call& call, const Respond& respond) {
    commands.delete_course(call.rights, call.id,
                           json_reply<std::string>(respond, [](const auto& /*id*/) { return "{}"; }));
  });
}

}  // namespace loftwire::server
