#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/stats/stats.hpp"
#include "config/settings.hpp"
#include "golf/record.hpp"
#include "golf/sport.hpp"
#include "server/core/history_reach.hpp"
#include "server/store/conditions_table.hpp"
#include "server/store/damage.hpp"
#include "server/store/lru_cache.hpp"
#include "server/store/open_store.hpp"
#include "server/store/player_table.hpp"
#include "server/store/sessions.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {

/// Selects shots. A member that is unset does not narrow them.
struct Filter {
  std::optional<std::string> player;
  std::optional<std::string> bay;
  std::optional<golf::Club> club;
  std::optional<std::int64_t> session;
  std::optional<std::int64_t> from_ms;  ///< Inclusive.
  std::optional<std::int64_t> to_ms;    ///< Exclusive.
  std::optional<golf::Sport> sport;
  bool range_only = false;
  std::optional<golf::ActivityId> activity;
  std::optional<std::string> club_label;
  std::optional<std::string> ball_label;
  std::optional<std::string> tag;
  std::optional<std::string> source;
  std::optional<std::int64_t> import;  ///< The id of its record.
  HistoryReach reach;
};

/// A rule for the shots of a filter. To ask for a round, a drill, test shots or part swings is to ask that they count.
analysis::CountingRule rule_for(const Filter& filter, analysis::CountingRule rule);

/// A shot's place in the order of time.
struct Cursor {
  std::int64_t time_ms = 0;
  golf::ShotId id = 0;
};
Cursor cursor_of(const golf::Record& record);

enum class Order { newest_first, oldest_first };

/// A run of stored shots. They were read without their ground, so they can be shown but not flown.
struct ShotPage {
  std::vector<golf::Record> records;
  std::size_t damaged = 0;     ///< How many rows were passed over.
  std::optional<Cursor> next;  ///< Where the following page starts. It is unset on the last page.
};

/// What is known of a page once its shots have been visited.
struct PageEnd {
  std::size_t damaged = 0;     ///< How many rows were passed over.
  std::optional<Cursor> next;  ///< Where the following page starts. It is unset on the last page.
};

/// The latest shots that fit a filter, newest first, as statistics need them.
struct StatShots {
  std::vector<analysis::StatShot> shots;
  std::size_t damaged = 0;  ///< How many rows were passed over.
  bool truncated = false;   ///< Older shots fit the filter too.
};

/// One connection to the shot store, for one thread at a time. Any number may be open, in any process.
/// Reading never shows a deleted shot or an unfinished import. Each call may throw sqlite::Error.
/// Writing is in store.cpp, and reading is in store_queries.cpp.
class Store {
 public:
  static constexpr std::size_t max_stat_shots = 20'000;
  static constexpr std::chrono::days undo_period{30};

  explicit Store(const config::Settings& settings, OpenedBy opener = OpenedBy::command);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Commits all that `work` does, or nothing.
  template <typename Work>
  void transact(Work work) {
    try {
      database_.transact([&] {
        forget_what_others_changed();
        work();
      });
    } catch (...) {
      forget_ids();
      throw;
    }
  }

  using Write = std::function<void(Store&)>;
  /// Commits the writes together, except for any that can never succeed, such as a shot whose id is taken. It returns
  /// why each of those failed. If the disk or the file is at fault instead, it throws and commits nothing.
  std::vector<std::string> commit_all_possible(std::span<const Write> writes);

  /// Adds a shot, inside a transaction. It must have been flown already: a record without its outcome or its ground is
  /// refused with std::invalid_argument. An id that is taken is refused with sqlite::Error.
  void add(golf::Record record, const ImportKeys& keys = {});
  void set_club_data(golf::ShotId id, const golf::ClubData& data);
  void set_suspicion(golf::ShotId id, const std::string& reason);
  /// The time to give a deletion. A clock that has fallen behind the latest shot must not cut short the time to undo.
  std::int64_t deletion_time_ms();
  /// Removes for good what was deleted longer ago than can be undone.
  void purge();
  /// Drops the remembered ids of conditions, sessions and players. Call it when rows that were added have been taken
  /// back.
  void forget_ids();

  /// Returns a shot that can be flown, which may mean building its landscape. A caller that only shows or amends the
  /// shot can ask for the ground to be left out. Throws DamagedRow.
  std::optional<golf::Record> find(golf::ShotId id, bool even_if_deleted = false, Ground ground = Ground::loaded);

  /// Returns up to `limit` shots, which must be at least 1. Like the two calls below, it never reads a landscape, and
  /// it logs a damaged row and passes over it.
  ShotPage page(const Filter& filter, Order order, std::optional<Cursor> after, std::size_t limit);
  /// The same, but each shot goes to `visit` as it is read, and none is kept. `visit` must not use the store.
  PageEnd visit_page(const Filter& filter, Order order, std::optional<Cursor> after, std::size_t limit,
                     const std::function<void(golf::Record&&)>& visit);
  /// Returns up to `max_stat_shots`.
  StatShots stat_shots(const Filter& filter);
  /// Sums up those shots. Unless the filter names a kind of ball, it takes golf shots, or kicks if there are none.
  analysis::Stats stats(Filter filter, const analysis::CountingRule& rule);
  /// Returns up to `limit` ids, even of damaged shots.
  std::vector<golf::ShotId> ids(const Filter& filter, std::size_t limit);
  golf::ShotId last_played_id();

  /// What has been changed in each bay, as the JSON of a PATCH. Saving an empty text forgets the bay.
  std::map<std::string, std::string> bay_changes();
  void save_bay_changes(const std::string& bay, const std::string& changes);

  sqlite::Database& database() { return database_; }
  ConditionsTable& conditions() { return conditions_; }
  PlayerTable& players() { return players_; }
  Sessions& sessions() { return sessions_; }

 private:
  static constexpr std::size_t max_logged_shots = 1000;

  void forget_what_others_changed();
  sqlite::Rows select(const std::string& columns, const Filter& filter, Order order, std::optional<Cursor> after);
  void log_damage(golf::ShotId id, const DamagedRow& damage);

  sqlite::Database database_;
  ConditionsTable conditions_{database_};
  PlayerTable players_{database_};
  Sessions sessions_;
  std::int64_t data_version_ = 0;  ///< SQLite changes it when another connection commits.
  LruCache<golf::ShotId, bool> logged_damage_{max_logged_shots};  ///< These shots need not be logged again.
};

}  // namespace loftwire::server
