#include "server/store/course_library.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/courses.hpp"
#include "formats/course/course_document.hpp"
#include "formats/course/course_file.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/read_course.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t spare_built_courses = 3;
constexpr std::size_t max_course_id_bytes = 48;

using config::is_shipped_course;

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

std::string list_entry(const std::string& id, const golf::CoursePlan& plan, bool shipped) {
  JsonWriter out;
  formats::add_course_summary(out.begin_object(), id, plan);
  return out.key("shipped").boolean(shipped).end_object().take();
}

std::string with_revision(std::string_view entry, std::int64_t revision, bool can_undo) {
  Json json = parse_json(entry);
  json["revision"] = revision;
  json["can_undo"] = can_undo;
  return to_text(json);
}

int revision_of(Store& store, const std::string& id) {
  return static_cast<int>(store.database().integer("SELECT revision FROM courses WHERE id = ?", {id}).value_or(1));
}

void check_course_revision(Store& store, const std::string& id, std::optional<int> revision) {
  if (!revision || revision == revision_of(store, id)) return;
  throw Error(ErrorKind::conflict, "the course has changed since this screen loaded it, so nothing was done");
}

Error no_such_course(const std::string& id) {
  return {ErrorKind::not_found, fmt::format("there is no course \"{}\"; those that ship are {}", printable(id),
                                            fmt::join(config::shipped_course_ids(), ", "))};
}

/// Nothing if there is no such uploaded course, or that column of it is null.
std::optional<std::string> text_of(Store& store, std::string_view column, const std::string& id) {
  sqlite::Rows row = store.database().query(fmt::format("SELECT {} FROM courses WHERE id = ?", column), {id});
  return row.next() && !row.take_null() ? std::optional(row.bytes()) : std::nullopt;
}

/// Nothing for a shipped course.
std::optional<std::string> file_of(Store& store, const CourseVersion& version) {
  if (version.deleted_row != 0) {
    sqlite::Rows found = store.database().query("SELECT file FROM deleted_courses WHERE id = ?", {version.deleted_row});
    if (found.next()) return found.bytes();
    throw no_such_course(version.id);
  }
  std::optional<std::string> file = text_of(store, "file", version.id);
  if (!file && !is_shipped_course(version.id)) throw no_such_course(version.id);
  return file;
}

void refuse_if_in_event(Store& store, const std::string& id) {
  sqlite::Rows event = store.database().query(
      "SELECT json_extract(json, '$.name') FROM events WHERE course = ? AND closes_ms > ? AND NOT cancelled",
      {id, milliseconds_of(std::chrono::system_clock::now())});
  if (event.next())
    throw Error(ErrorKind::conflict,
                fmt::format("the event \"{}\" is played on that course; close or cancel it first", event.bytes()));
}

std::shared_ptr<const golf::Course> build_course(Store& store, const std::string& id) {
  if (const auto file = text_of(store, "file", id)) {
    return std::make_shared<golf::Course>(id, formats::read_course_file(parse_json(*file)));
  }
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
  return std::make_shared<golf::Course>(id, formats::read_course_file(parse_json(file_of(store, {id, row}).value())));
}

std::string CourseLibrary::digest(Store& store, const CourseVersion& version) {
  const std::optional<std::string> file = file_of(store, version);
  return file ? formats::hex(formats::sha1(*file)) : version.id;
}

golf::CoursePlan CourseLibrary::card(Store& store, const CourseVersion& version) {
  const std::optional<std::string> file = file_of(store, version);
  return file ? formats::read_course_card(parse_json(*file)) : config::shipped_course_card(version.id);
}

std::optional<std::string> CourseLibrary::id_of(Store& store, const golf::CoursePlan& plan) {
  const Json json = formats::course_file_json(plan);
  for (const std::string& id : config::shipped_course_ids()) {
    if (is_uploaded(store, id) || config::shipped_course_card(id).name != plan.name) continue;
    if (formats::course_file_json(config::shipped_course(id)->plan()) == json) return id;
  }
  const std::string file = to_text(json);
  const std::string edited_file = formats::course_file_text(plan);
  sqlite::Rows found = store.database().query("SELECT id FROM courses WHERE file IN (?, ?)", {file, edited_file});
  return found.next() ? std::optional(found.bytes()) : std::nullopt;
}

std::string CourseLibrary::document(Store& store, const std::string& id) {
  const std::scoped_lock lock(mutex_);
  Built& entry = built(store, id);
  if (entry.document.empty()) entry.document = formats::course_document(*entry.course, revision_of(store, id));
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
  change_row(store, id, [&] { store.database().run("DELETE FROM courses WHERE id = ?", {id}); });
}

std::string CourseLibrary::edit(Store& store, const std::string& id, const golf::CourseEdit& edit) {
  // A screen that is out of date may still make a copy, unless it names trees by places that may have changed.
  if (!edit.copy || !edit.remove_trees.empty()) check_course_revision(store, id, edit.revision);
  formats::CourseReading reading{find(store, id)->plan()};
  reading.warnings = apply_edit(reading.plan, edit);
  formats::check_course(reading.plan);
  if (edit.copy) {
    const std::string copy = add(store, reading.plan);
    return formats::course_report(copy, reading);
  }
  const std::string file = formats::course_file_text(reading.plan);
  if (store.database().integer("SELECT file = ? FROM courses WHERE id = ?", {file, id}) != 1) {
    change_row(store, id, [&] {
      store.database().run(
          "UPDATE courses SET previous_file = file, file = ?, summary = ?, revision = revision + 1 WHERE id = ?",
          {file, list_entry(id, reading.plan, false), id});
    });
  }
  return formats::course_report(id, reading);
}

std::string CourseLibrary::undo_edit(Store& store, const std::string& id, std::optional<int> revision) {
  if (!is_uploaded(store, id) && !is_shipped_course(id)) throw no_such_course(id);
  check_course_revision(store, id, revision);
  const std::optional<std::string> file = text_of(store, "previous_file", id);
  if (!file) throw Error(ErrorKind::conflict, "this course has no edit to take back");
  const formats::CourseReading reading{formats::read_course_file(parse_json(*file))};
  change_row(store, id, [&] {
    store.database().run(
        "UPDATE courses SET file = previous_file, previous_file = NULL, summary = ?, revision = revision + 1 WHERE id "
        "= ?",
        {list_entry(id, reading.plan, false), id});
  });
  return formats::course_report(id, reading);
}

void CourseLibrary::change_row(Store& store, const std::string& id, const std::function<void()>& change) {
  const std::scoped_lock lock(mutex_);
  sqlite::Database& database = store.database();
  store.transact([&] {
    refuse_if_in_event(store, id);
    const std::string played_there = " WHERE course = ? AND deleted_course IS NULL";
    if (database.integer("SELECT 1 FROM activities" + played_there, {id})) {
      database.run("INSERT INTO deleted_courses (file) SELECT file FROM courses WHERE id = ?", {id});
      database.run("UPDATE activities SET deleted_course = (SELECT max(id) FROM deleted_courses)" + played_there, {id});
    }
    change();
  });
  built_.remove_if([&](const Built& each) { return each.course->id() == id; });
}

std::string CourseLibrary::list(Store& store) {
  JsonWriter out;
  out.begin_object().key("courses").begin_array();
  for (const std::string& id : config::shipped_course_ids()) {
    // A course that was uploaded before one of the same id shipped stays in its place.
    if (!is_uploaded(store, id))
      out.raw(with_revision(list_entry(id, config::shipped_course_card(id), true), 1, false));
  }
  sqlite::Rows rows =
      store.database().query("SELECT summary, revision, previous_file IS NOT NULL FROM courses ORDER BY id");
  while (rows.next()) {
    const std::string entry = rows.bytes();
    const std::int64_t revision = rows.integer();
    out.raw(with_revision(entry, revision, rows.integer() != 0));
  }
  return out.end_array().end_object().take();
}

std::string CourseLibrary::file(Store& store, const std::string& id) {
  if (std::optional<std::string> file = text_of(store, "file", id)) return std::move(*file);
  return formats::course_file_text(build_course(store, id)->plan());
}

std::string CourseLibrary::add(Store& store, golf::CoursePlan& plan) {
  sqlite::Database& database = store.database();
  Json json = formats::course_file_json(plan);
  const std::string name = plan.name;
  const std::string stem = id_from_name(name);
  const std::string unnumbered = to_text(json);
  const auto is_named = [&](const std::string& wanted) {
    return database.integer("SELECT 1 FROM courses WHERE json_extract(summary, '$.name') = ?", {wanted}).has_value();
  };
  std::string id = stem;
  std::string file = unnumbered;
  for (int number = 2; is_uploaded(store, id) || is_shipped_course(id); ++number) {
    if (database.integer("SELECT file = ? FROM courses WHERE id = ?", {file, id}) == 1) return id;
    if (database.integer("SELECT file = ? FROM courses WHERE id = ?", {unnumbered, id}) == 1) {
      plan.name = name;
      return id;
    }
    id = fmt::format("{}-{}", stem, number);
    // Names in other scripts share an id, and yet differ.
    if (!is_named(name) && !is_shipped_course(stem)) continue;
    json["name"] = plan.name =
        fmt::format("{} ({})", printable(name, formats::course_limits::max_name_bytes - 10), number);
    file = to_text(json);
  }
  if (database.integer("SELECT count(*) FROM courses") >= max_uploaded) {
    throw Error(ErrorKind::conflict, fmt::format("there are {} uploaded courses already; delete one", max_uploaded));
  }
  database.run("INSERT INTO courses (id, summary, file) VALUES (?, ?, ?)", {id, list_entry(id, plan, false), file});
  return id;
}

}  // namespace loftwire::server
