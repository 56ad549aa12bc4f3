#pragma once

#include <string>

#include "server/store/export.hpp"

namespace loftwire::server {

/// All that is one player's, as JSON, a piece at a time: their profile, their own cards and scores, and their shots.
class PlayerDownload {
 public:
  /// Throws an Error if there is no such player.
  PlayerDownload(Store& store, const std::string& name);

  /// Returns the next piece, which is empty only at the end.
  std::string next(Store& store);

 private:
  std::string head_;
  Export shots_;
  bool done_ = false;
};

}  // namespace loftwire::server
