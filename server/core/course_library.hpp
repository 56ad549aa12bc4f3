#pragma once

#include <list>
#include <memory>
#include <string>

#include "golf/course/course.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// The shipped courses, and those that were uploaded into the store. Building one takes a while, so after start-up only
/// the history's query thread uses this. Each call may throw an Error.
class CourseLibrary {
 public:
  static constexpr int max_uploaded = 100;

  std::shared_ptr<const golf::Course> find(Store& store, const std::string& id);
  /// What displays draw it from.
  const std::string& document(Store& store, const std::string& id);
  void remove(Store& store, const std::string& id);

  static std::string list(Store& store);
  /// Gives the course an id from its name. The same course again keeps its id; another never replaces it. Any thread.
  static std::string add(Store& store, const golf::CoursePlan& plan);

 private:
  struct Built {
    std::shared_ptr<const golf::Course> course;
    std::string document;  ///< Empty until it is asked for.
  };

  Built& built(Store& store, const std::string& id);

  std::list<Built> built_;  ///< Those in play and a few more, the last used first.
};

}  // namespace loftwire::server
