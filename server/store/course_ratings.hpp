#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "golf/scoring/course_rating.hpp"
#include "server/core/worker_pool.hpp"
#include "server/store/course_library.hpp"

namespace loftwire::server {

/// Nothing if it has not been rated. Each of these three throws an Error if there is no such course.
std::optional<golf::CourseRating> stored_rating(Store& store, const CourseVersion& version);
/// That, or else an estimate from its length.
golf::CourseRating best_known_rating(Store& store, const CourseVersion& version);
/// Rates it and saves that, unless it has a rating or `stop` is set meanwhile. Returns whether it did.
bool rate_and_save(Store& store, CourseLibrary& courses, const CourseVersion& version, int threads,
                   const std::atomic<bool>& stop);

/// Rates courses one after another, on a thread of its own, so that no shot or question waits behind one.
class CourseRater {
 public:
  static constexpr std::size_t max_waiting = 256;

  /// `on_rated` is called on that thread, with the course's id.
  CourseRater(const config::Settings& settings, CourseLibrary& courses,
              std::function<void(const std::string&)> on_rated)
      : settings_(settings), courses_(courses), on_rated_(std::move(on_rated)) {}
  ~CourseRater() { stopping_ = true; }

  /// Any thread may call it. A request that finds too many waiting is dropped, and is made again when it next matters.
  void request(const CourseVersion& version);

 private:
  void rate(const CourseVersion& version);

  const config::Settings& settings_;
  CourseLibrary& courses_;
  std::function<void(const std::string&)> on_rated_;
  std::atomic<bool> stopping_ = false;
  std::mutex mutex_;
  std::set<CourseVersion> waiting_;
  WorkerPool thread_{1};
};

}  // namespace loftwire::server
