#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "golf/course/course.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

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
  /// Gives the course an id from its name. The same course again keeps its id; another never replaces it.
  static std::string add(Store& store, const golf::CoursePlan& plan);

 private:
  struct Built {
    std::shared_ptr<const golf::Course> course;
    std::string document;  ///< Empty until it is asked for.
  };

  Built& built(Store& store, const std::string& id);

  std::mutex mutex_;
  std::list<Built> built_;  ///< Those in play and a few more, the last used first.
};

}  // namespace loftwire::server
