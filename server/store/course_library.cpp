#include "server/store/course_library.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/courses.hpp"
#include "formats/course/course_document.hpp"
#include "formats/course/course_file.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t spare_built_courses = 3;
constexpr std::size_t max_course_id_bytes = 48;

bool is_shipped_course(const std::string& id) {
  const std::vector<std::string> ids = config::shipped_course_ids();
  return std::find(ids.begin(), ids.end(), id) != ids.end();
}

bool is_uploaded(Store& store, const std::string& id) {
  return store.database().integer("SELECT 1 FROM courses WHERE id = ?", {id}).has_value();
}

/// The name's ASCII letters and digits, with hyphens between the words.
std::string id_from_name(const std::string& name) {
  std::string id;
  for (const char c : lower_case(name)) {
    const bool kept = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    if (id.size() < max_course_id_bytes && (kept || (!id.empty() && id.back() != '-'))) id += kept ? c : '-';
  }
  if (id.ends_with('-')) id.pop_back();
  return id.empty() ? "course" : id;
}

std::string list_entry(const golf::Course& course, bool shipped) {
  JsonWriter out;
  formats::add_course_summary(out.begin_object(), course);
  return out.key("shipped").boolean(shipped).end_object().take();
}

Error no_such_course(const std::string& id) {
  return {ErrorKind::not_found, fmt::format("there is no course \"{}\"; those that ship are {}", printable(id),
                                            fmt::join(config::shipped_course_ids(), " and "))};
}

std::shared_ptr<const golf::Course> build_course(Store& store, const std::string& id) {
  sqlite::Rows row = store.database().query("SELECT file FROM courses WHERE id = ?", {id});
  if (row.next()) return std::make_shared<golf::Course>(id, formats::read_course_file(parse_json(row.bytes())));
  if (auto shipped = config::shipped_course(id)) return shipped;
  throw no_such_course(id);
}

}  // namespace

std::shared_ptr<const golf::Course> CourseLibrary::find(Store& store, const std::string& id) {
  // A shipped course is kept by itself, so a round on one never waits while a large one is built.
  if (!is_uploaded(store, id) && is_shipped_course(id)) return config::shipped_course(id);
  const std::scoped_lock lock(mutex_);
  return built(store, id).course;
}

std::shared_ptr<const golf::Course> CourseLibrary::find_deleted(Store& store, const std::string& id, std::int64_t row) {
  sqlite::Rows found = store.database().query("SELECT file FROM deleted_courses WHERE id = ?", {row});
  if (!found.next()) throw no_such_course(id);
  return std::make_shared<golf::Course>(id, formats::read_course_file(parse_json(found.bytes())));
}

std::string CourseLibrary::document(Store& store, const std::string& id) {
  const std::scoped_lock lock(mutex_);
  Built& entry = built(store, id);
  if (entry.document.empty()) entry.document = formats::course_document(*entry.course);
  return entry.document;
}

CourseLibrary::Built& CourseLibrary::built(Store& store, const std::string& id) {
  const auto found =
      std::find_if(built_.begin(), built_.end(), [&](const Built& each) { return each.course->id() == id; });
  if (found == built_.end()) {
    built_.push_front({build_course(store, id)});
  } else {
    built_.splice(built_.begin(), built_, found);
  }
  std::size_t spare = 0;
  built_.remove_if([&](const Built& each) { return each.course.use_count() == 1 && ++spare > spare_built_courses; });
  return built_.front();
}

void CourseLibrary::remove(Store& store, const std::string& id) {
  if (!is_uploaded(store, id)) {
    if (is_shipped_course(id)) throw Error(ErrorKind::conflict, "a course that ships with Loftwire cannot be deleted");
    throw no_such_course(id);
  }
  const std::scoped_lock lock(mutex_);
  sqlite::Database& database = store.database();
  store.transact([&] {
    const std::string played_there = " WHERE course = ? AND deleted_course IS NULL";
    if (database.integer("SELECT 1 FROM activities" + played_there, {id})) {
      database.run("INSERT INTO deleted_courses (file) SELECT file FROM courses WHERE id = ?", {id});
      database.run("UPDATE activities SET deleted_course = (SELECT max(id) FROM deleted_courses)" + played_there, {id});
    }
    database.run("DELETE FROM courses WHERE id = ?", {id});
  });
  built_.remove_if([&](const Built& each) { return each.course->id() == id; });
}

std::string CourseLibrary::list(Store& store) {
  JsonWriter out;
  out.begin_object().key("courses").begin_array();
  for (const std::string& id : config::shipped_course_ids()) out.raw(list_entry(*config::shipped_course(id), true));
  for (sqlite::Rows rows = store.database().query("SELECT summary FROM courses ORDER BY id"); rows.next();) {
    out.raw(rows.bytes());
  }
  return out.end_array().end_object().take();
}

std::string CourseLibrary::add(Store& store, const golf::CoursePlan& plan) {
  sqlite::Database& database = store.database();
  const std::string file = formats::course_file_text(plan);
  const std::string stem = id_from_name(plan.name);
  std::string id = stem;
  for (int number = 2;; id = fmt::format("{}-{}", stem, number++)) {
    const auto same = database.integer("SELECT file = ? FROM courses WHERE id = ?", {file, id});
    if (same == 1) return id;
    if (!same && !is_shipped_course(id)) break;
  }
  if (database.integer("SELECT count(*) FROM courses") >= max_uploaded) {
    throw Error(ErrorKind::conflict, fmt::format("there are {} uploaded courses already; delete one", max_uploaded));
  }
  const std::string summary = list_entry(golf::Course(id, plan), false);
  database.run("INSERT INTO courses VALUES (?, ?, ?)", {id, summary, file});
  return id;
}

}  // namespace loftwire::server
