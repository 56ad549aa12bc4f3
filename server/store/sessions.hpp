#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "golf/shot.hpp"
#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// A session is one player's shots in one bay with no long pause. Its id is that of the shot that was stored first.
/// Call these inside a transaction.
class Sessions {
 public:
  Sessions(sqlite::Database& database, double gap_minutes)
      : database_(database), gap_ms_(static_cast<std::int64_t>(gap_minutes * 60'000)) {}

  /// The session of a shot that is about to be added.
  std::int64_t session_of(const golf::Shot& shot);
  /// Call it when shots of these sessions have changed player. They part from the rest, and join their new neighbours.
  void regroup(const std::set<std::int64_t>& sessions);
  void forget() { open_.clear(); }

 private:
  static constexpr std::size_t max_open = 10'000;

  struct OpenSession {
    std::int64_t id;
    std::int64_t last_ms;
  };
  /// One player's time in one bay.
  struct Span {
    std::string player;
    std::string bay;
    std::int64_t from_ms;
    std::int64_t to_ms;
  };

  Span with_neighbours(Span span);
  void regroup_span(const Span& span);

  sqlite::Database& database_;
  std::int64_t gap_ms_;
  LruCache<std::string, OpenSession> open_{max_open};  ///< The key joins a player and a bay.
};

}  // namespace loftwire::server
