#pragma once

#include <cstdint>

#include "physics/conditions.hpp"
#include "server/store/lru_cache.hpp"
#include "server/store/parts_table.hpp"
#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// Keeps each set of conditions once, with its whole ball and landscape, so that a shot flies the same again whatever
/// the settings have become. Any table may refer to a set by its id. A wind's seed differs for every shot, so it is not
/// kept here and loads as 0.
class ConditionsTable {
 public:
  explicit ConditionsTable(sqlite::Database& database) : database_(database), parts_(database) {}

  /// Stores the conditions unless they are there already. Call it inside a transaction.
  std::int64_t id_of(const physics::Conditions& conditions);

  /// Loads conditions to play in. It builds their landscape unless that is in use already. Throws DamagedRow.
  physics::Conditions load(std::int64_t id);
  /// Loads conditions to show. Level ground stands in for their landscape, which is not read. Throws DamagedRow.
  physics::Conditions load_without_ground(std::int64_t id);

  /// Drops every remembered id. Call it after a rollback, since SQLite will give those ids to other rows.
  void forget();

 private:
  static constexpr std::size_t max_cached_rows = 4096;

  /// A row of the table. Its `values` always have level ground, so that no cache keeps a landscape alive.
  struct Row {
    physics::Conditions values;
    std::int64_t ball_id = 0;
    std::int64_t landscape_id = 0;

    bool operator==(const Row&) const = default;
  };
  struct RowHash {
    std::size_t operator()(const Row& row) const;
  };

  std::int64_t save(const Row& row);
  const Row& load_row(std::int64_t id);

  sqlite::Database& database_;
  PartsTable parts_;
  LruCache<Row, std::int64_t, RowHash> saved_{max_cached_rows};
  LruCache<std::int64_t, Row> loaded_{max_cached_rows};
};

}  // namespace loftwire::server
