#pragma once

#include <filesystem>

#include "golf/shot.hpp"
#include "server/core/worker_pool.hpp"
#include "server/platform/files.hpp"

namespace loftwire::server {

class FolderInUse : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Gives shots their ids, and holds the data folder against a second server.
///
/// Displays see an id before the store has it, so the store cannot say which are used. A mark, kept well ahead in a
/// file of fixed size, can: even on a full disk. After a kill, ids go on from that mark.
class ShotIds {
 public:
  /// Throws FolderInUse if another server has the folder.
  explicit ShotIds(const std::filesystem::path& folder);
  /// Pulls the mark back to the last id, so that a clean restart leaves no gap.
  ~ShotIds();

  /// Before the first `next`.
  void start_after(golf::ShotId stored);
  golf::ShotId next();

 private:
  void write_mark(golf::ShotId mark);

  platform::LockedFile file_;
  golf::ShotId last_ = 0;
  golf::ShotId mark_ = 0;
  std::optional<WorkerPool> writer_{1};
};

}  // namespace loftwire::server
