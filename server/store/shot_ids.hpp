#pragma once

#include <filesystem>

#include "play/shot.hpp"
#include "server/system/posix.hpp"
#include "server/venue/worker_pool.hpp"

namespace loftwire::server {

/// Gives shots their ids, and holds the data folder against a second server.
///
/// Displays see an id before the store has it, so the store cannot say which are used. A mark, kept well ahead in a
/// file of fixed size, can: even on a full disk. After a kill, ids go on from that mark.
class ShotIds {
 public:
  /// Throws std::runtime_error if another server has the folder.
  explicit ShotIds(const std::filesystem::path& folder);
  /// Pulls the mark back to the last id, so that a clean restart leaves no gap.
  ~ShotIds();

  /// Before the first `next`.
  void start_after(play::ShotId stored);
  play::ShotId next();

 private:
  void write_mark(play::ShotId mark);

  posix::LockedFile file_;
  play::ShotId last_ = 0;
  play::ShotId mark_ = 0;
  std::optional<WorkerPool> writer_{1};
};

}  // namespace loftwire::server
