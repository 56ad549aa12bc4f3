#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/core/reply.hpp"
#include "server/core/worker_pool.hpp"
#include "server/store/backup_folder.hpp"
#include "server/store/store_writer.hpp"

namespace loftwire::server {

/// Makes a running server's daily backups, and does all other work on its BackupFolder, on a thread of its own.
class BackupKeeper {
 public:
  /// What a job leaves for the I/O thread to do.
  using Then = std::function<void()>;
  using Job = std::function<Then(const BackupFolder&)>;

  BackupKeeper(Scheduler& scheduler, StoreWriter& writer, const config::Settings& settings);

  /// Makes today's backup if one is due, deletes those past the number to keep, and does so again every hour.
  void follow_settings();
  /// Runs a job after the store's writes so far. `refuse` hears if it fails. Throws an Error if too many wait.
  void ask(Job job, Refuse refuse);

  /// Why the last daily backup failed. Empty if it did not.
  const std::string& daily_problem() const { return daily_problem_; }

 private:
  void run(Job job, Refuse refuse);

  Scheduler& scheduler_;
  StoreWriter& writer_;
  const config::BackupSettings& settings_;
  const BackupFolder folder_;
  std::string daily_problem_;
  std::size_t waiting_ = 0;
  std::unique_ptr<Alarm> next_look_;
  std::optional<WorkerPool> thread_;  ///< Started when first needed.
};

}  // namespace loftwire::server
