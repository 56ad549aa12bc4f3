#pragma once

#include <cstdint>
#include <memory>

#include "server/store/lru_cache.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/stored_json.hpp"

namespace loftwire::server {

/// The table `parts`, which holds each ball profile and each landscape once, found by a digest of its content.
/// It never keeps a landscape alive.
class PartsTable {
 public:
  using Ball = std::shared_ptr<const physics::BallProfile>;
  using Landscape = std::shared_ptr<const physics::Landscape>;

  explicit PartsTable(sqlite::Database& database) : database_(database) {}

  /// Stores a part unless it is there already. Call these inside a transaction. An object is serialised only once.
  std::int64_t id_of(const Ball& ball);
  std::int64_t id_of(const Landscape& landscape);

  /// These throw DamagedRow.
  Ball load_ball(std::int64_t id);
  /// If any connection of this process has stored or loaded the same landscape, and it is still in use, this returns
  /// that object instead of building another.
  Landscape load_landscape(std::int64_t id);

  /// Drops every remembered id. Call it after a rollback, since SQLite will give those ids to other rows.
  void forget();

 private:
  static constexpr std::size_t max_saved_objects = 4096;
  static constexpr std::size_t max_loaded_balls = 256;

  /// The weak pointer tells whether the object at a remembered address is still the one that was stored.
  struct SavedObject {
    std::weak_ptr<const void> object;
    std::int64_t id;
  };

  std::optional<std::int64_t> saved_id(const void* object);
  std::int64_t save(const StoredPart& part, const std::string& digest);
  std::string digest_of(std::int64_t id, std::string_view what);
  StoredPart checked_part(std::int64_t id, std::string_view what);

  sqlite::Database& database_;
  LruCache<const void*, SavedObject> saved_{max_saved_objects};
  LruCache<std::int64_t, Ball> balls_{max_loaded_balls};
};

}  // namespace loftwire::server
