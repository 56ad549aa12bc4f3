#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>

#include "golf/course/course.hpp"
#include "golf/course/course_edit.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// A course as it is now, or as it was when it was deleted or edited.
struct CourseVersion {
  std::string id;
  std::int64_t deleted_row = 0;  ///< In `deleted_courses`, or 0.

  bool operator<(const CourseVersion& other) const {
    return std::tie(id, deleted_row) < std::tie(other.id, other.deleted_row);
  }
};

/// The shipped courses, and those that were uploaded into the store. One copy of each is in memory, however many rounds
/// and threads use it. Building one takes a while, so it is not for the I/O thread. Each call may throw an Error.
class CourseLibrary {
 public:
  static constexpr int max_uploaded = 100;

  std::shared_ptr<const golf::Course> find(Store& store, const std::string& id);
  /// What displays draw it from.
  std::string document(Store& store, const std::string& id);
  /// Its id becomes free. If rounds were played on it, its file is kept for them.
  void remove(Store& store, const std::string& id);
  /// A course that has been removed, by its row in `deleted_courses`.
  static std::shared_ptr<const golf::Course> find_deleted(Store& store, const std::string& id, std::int64_t row);

  static std::string list(Store& store);
  static std::string file(Store& store, const std::string& id);
  /// It is the same for two versions only if they are the same course.
  static std::string digest(Store& store, const CourseVersion& version);
  /// The name and holes alone, which takes far less time than building it.
  static golf::CoursePlan card(Store& store, const CourseVersion& version);
  /// The id of a course that is here and is the same as this one.
  static std::optional<std::string> id_of(Store& store, const golf::CoursePlan& plan);
  /// Gives the course an id from its name. The same course again keeps its id. Another never replaces it, and gets a
  /// number after its name as well as its id.
  static std::string add(Store& store, golf::CoursePlan& plan);

  /// Each returns the course's report. Rounds that were played on it keep it as it was.
  std::string edit(Store& store, const std::string& id, const golf::CourseEdit& edit);
  std::string undo_edit(Store& store, const std::string& id, std::optional<int> revision);

 private:
  struct Built {
    std::shared_ptr<const golf::Course> course;
    std::string document;  ///< Empty until it is asked for.
  };

  /// Runs `change` on the course's row in a transaction, once its rounds have their own copy of it.
  void change_row(Store& store, const std::string& id, const std::function<void()>& change);
  Built& built(Store& store, const std::string& id);

  std::mutex mutex_;
  std::list<Built> built_;  ///< Those in play and a few more, the last used first.
};

}  // namespace loftwire::server
