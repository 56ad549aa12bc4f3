#include "server/store/backup_keeper.hpp"

#include <spdlog/spdlog.h>

namespace loftwire::server {
namespace {

constexpr std::size_t max_waiting_backup_jobs = 32;

}  // namespace

BackupKeeper::BackupKeeper(Scheduler& scheduler, StoreWriter& writer, const config::Settings& settings)
    : scheduler_(scheduler),
      writer_(writer),
      settings_(settings.backups),
      folder_(settings.data_dir),
      next_look_(scheduler.make_alarm([this] { follow_settings(); })) {}

void BackupKeeper::follow_settings() {
  if (!settings_.daily) return daily_problem_.clear();
  next_look_->set(scheduler_.now() + std::chrono::hours(1));
  if (waiting_ >= max_waiting_backup_jobs) return;
  const auto keep_daily = [this, keep = settings_.keep](const BackupFolder& folder) -> Then {
    folder.keep_daily(keep);
    return [this] { daily_problem_.clear(); };
  };
  ask(keep_daily, [this](const Error& error) {
    daily_problem_ = error.what();
    spdlog::error("the daily backup failed, and will be tried again in an hour: {}", daily_problem_);
  });
}

void BackupKeeper::ask(Job job, Refuse refuse) {
  if (waiting_ >= max_waiting_backup_jobs) throw Error(ErrorKind::busy, "the backups are busy; try again");
  ++waiting_;
  writer_.when_saved([this, job = std::move(job), refuse = std::move(refuse)] { run(job, refuse); },
                     Storage::Wait::briefly);
}

void BackupKeeper::run(Job job, Refuse refuse) {
  if (!thread_) thread_.emplace(1);
  thread_->submit(Workers::Priority::live, [this, job = std::move(job), refuse = std::move(refuse)] {
    Then then;
    try {
      then = job(folder_);
    } catch (const Error& error) {
      // Copies of an exception share their text, in a way that ThreadSanitizer cannot follow between threads.
      then = [refuse, kind = error.kind(), why = std::string(error.what())] { refuse(Error(kind, why)); };
    } catch (const std::exception& error) {
      then = [refuse, why = std::string(error.what())] { refuse(Error(ErrorKind::busy, why)); };
    }
    scheduler_.post([this, then] {
      --waiting_;
      then();
    });
  });
}

}  // namespace loftwire::server
