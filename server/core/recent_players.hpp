#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/core/scheduler.hpp"

namespace loftwire::server {

/// Who has lately been picked, or has hit, in one bay.
class RecentPlayers {
 public:
  static constexpr std::size_t max_kept = 32;

  void note(const std::string& player, Clock::time_point now);
  /// Gives them another name, or forgets them if `to` is empty.
  void replace(std::string_view from, const std::string& to);
  void clear() { seen_.clear(); }
  std::vector<std::string> since(Clock::time_point time) const;

 private:
  struct Seen {
    std::string player;
    Clock::time_point time;
  };

  std::vector<Seen> seen_;  ///< The latest is last.
};

}  // namespace loftwire::server
