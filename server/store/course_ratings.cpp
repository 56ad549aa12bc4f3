#include "server/store/course_ratings.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "analysis/rating.hpp"
#include "protocol/json/rating.hpp"

namespace loftwire::server {

std::optional<golf::CourseRating> stored_rating(Store& store, const CourseVersion& version) {
  const std::string digest = CourseLibrary::digest(store, version);
  sqlite::Rows row = store.database().query("SELECT json FROM ratings WHERE course_digest = ?", {digest});
  try {
    if (row.next()) return protocol::restored_rating(parse_json(row.bytes()));
  } catch (const InputError& error) {
    spdlog::warn("the rating of {} is damaged, and is passed over: {}", version.id, error.what());
  }
  return std::nullopt;
}

golf::CourseRating best_known_rating(Store& store, const CourseVersion& version) {
  std::optional<golf::CourseRating> stored = stored_rating(store, version);
  return stored ? std::move(*stored) : golf::rating_from_length(CourseLibrary::card(store, version));
}

bool rate_and_save(Store& store, CourseLibrary& courses, const CourseVersion& version, int threads,
                   const std::atomic<bool>& stop) {
  constexpr std::int64_t max_kept = 2000;
  if (stored_rating(store, version)) return false;
  const std::string digest = CourseLibrary::digest(store, version);
  const auto course = version.deleted_row == 0 ? courses.find(store, version.id)
                                               : CourseLibrary::find_deleted(store, version.id, version.deleted_row);
  const std::optional<golf::CourseRating> rating = analysis::rate_course(course, threads, stop);
  // An edit in between may have given the course another digest, and asks for a rating of its own.
  if (!rating || CourseLibrary::digest(store, version) != digest) return false;
  const std::string json = to_text(protocol::saved_rating(*rating));
  store.transact([&] {
    store.database().run("INSERT OR REPLACE INTO ratings VALUES (?, ?)", {digest, json});
    store.database().run("DELETE FROM ratings WHERE rowid <= last_insert_rowid() - ?", {max_kept});
  });
  return true;
}

void CourseRater::request(const CourseVersion& version) {
  const std::scoped_lock lock(mutex_);
  if (waiting_.size() == max_waiting || !waiting_.insert(version).second) return;
  thread_.submit(WorkerPool::Priority::background, [this, version] { rate(version); });
}

void CourseRater::rate(const CourseVersion& version) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.erase(version);
  }
  try {
    Store store(settings_);
    if (rate_and_save(store, courses_, version, /*threads=*/1, stopping_)) on_rated_(version.id);
  } catch (const std::exception& error) {
    spdlog::info("the course {} was not rated: {}", version.id, error.what());
  }
}

}  // namespace loftwire::server
