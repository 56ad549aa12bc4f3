#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/stats.hpp"
#include "config/settings.hpp"
#include "golf/record.hpp"
#include "server/store/conditions_table.hpp"

namespace loftwire::server {

/// Which shots. What is unset does not narrow them.
struct Filter {
  std::optional<std::string> player;
  std::optional<std::string> bay;
  std::optional<golf::Club> club;
  std::optional<std::int64_t> session;
  std::optional<std::int64_t> from_ms;  ///< Inclusive.
  std::optional<std::int64_t> to_ms;    ///< Exclusive.
  std::optional<bool> kicked;           ///< Those of an inflated ball, or those of a golf ball.
  bool range_only = false;
};

/// A shot's place in the order of time.
struct Cursor {
  std::int64_t time_ms = 0;
  golf::ShotId id = 0;
};
Cursor cursor_of(const golf::Record& record);

enum class Order { newest_first, oldest_first };

/// One connection to the shot store, for one thread at a time. Any number may be open, in any process.
/// Reading never shows a deleted shot or an unfinished import. Each call may throw sqlite::Error.
class Store {
 public:
  static constexpr std::size_t max_stat_shots = 20'000;
  static constexpr std::chrono::days undo_period{30};

  explicit Store(const config::Settings& settings);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Commits all that `work` does, or nothing.
  template <typename Work>
  void transact(Work work) {
    try {
      database_.transact(work);
    } catch (...) {
      conditions_.forget();
      sessions_.clear();
      throw;
    }
  }

  /// Inside a transaction. It flies a shot that has no outcome, so no row is ever without its summary.
  void add(golf::Record record, std::optional<std::int64_t> fingerprint = std::nullopt);
  void set_club_data(golf::ShotId id, const golf::ClubData& data);
  void set_suspicion(golf::ShotId id, const std::string& reason);
  /// Saves the player, the club and the exclusion.
  void amend(const golf::Record& record);
  void set_deleted(golf::ShotId id, bool deleted);
  /// Removes for good what was deleted longer ago than can be undone.
  void purge();

  std::optional<golf::Record> find(golf::ShotId id, bool even_if_deleted = false);
  std::vector<golf::Record> page(const Filter& filter, Order order, std::optional<Cursor> after, std::size_t limit);
  /// The latest `max_stat_shots`, and one more if there is one.
  std::vector<analysis::StatShot> stat_shots(const Filter& filter);
  /// Of the latest `max_stat_shots`. Unless the filter says, they are golf shots, or kicks if none of those fits.
  analysis::Stats stats(Filter filter, const analysis::StatsOptions& options);
  /// The first 1,000 by name, each with the time of their last shot.
  std::map<std::string, std::chrono::system_clock::time_point> players();
  golf::ShotId last_played_id();

  /// What has been changed in each bay, as the JSON of a PATCH. Saving an empty text forgets the bay.
  std::map<std::string, std::string> bay_changes();
  void save_bay_changes(const std::string& bay, const std::string& changes);

  sqlite::Database& database() { return database_; }
  ConditionsTable& conditions() { return conditions_; }

 private:
  struct OpenSession {
    std::int64_t id;
    std::int64_t last_ms;
  };

  std::int64_t session_of(const golf::Shot& shot);
  sqlite::Rows select(const std::string& columns, const Filter& filter, Order order, std::optional<Cursor> after,
                      std::size_t limit);

  sqlite::Database database_;
  ConditionsTable conditions_{database_};
  std::int64_t session_gap_ms_;
  std::map<std::pair<std::string, std::string>, OpenSession> sessions_;  ///< By player and bay.
};

}  // namespace loftwire::server
