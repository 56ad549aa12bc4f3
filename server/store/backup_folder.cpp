#include "server/store/backup_folder.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "server/platform/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/store_files.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;
using std::chrono::system_clock;

std::string name_prefix(BackupKind kind) {
  return fmt::format("{}-", backup_kind_names.at(static_cast<std::size_t>(kind)));
}

/// Our own names hold the kind and the time, as in daily-2026-05-14-183000.db, so both survive copying the folder.
Backup describe_backup(const fs::path& file) {
  const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file));
  Backup backup{.name = file.filename().string(),
                .time = std::chrono::time_point_cast<system_clock::duration>(written),
                .bytes = fs::file_size(file)};
  for (const BackupKind kind :
       {BackupKind::daily, BackupKind::manual, BackupKind::uploaded, BackupKind::before_restore}) {
    const std::string prefix = name_prefix(kind);
    if (!backup.name.starts_with(prefix) ||
        backup.name.size() != prefix.size() + std::string_view("2026-05-14-183000.db").size())
      continue;
    const std::string text = backup.name.substr(prefix.size());
    const auto time = parse_iso_timestamp(
        fmt::format("{}T{}:{}:{}Z", text.substr(0, 10), text.substr(11, 2), text.substr(13, 2), text.substr(15, 2)));
    if (time) return {backup.name, kind, *time, backup.bytes};
  }
  return backup;
}

}  // namespace

std::vector<Backup> BackupFolder::list() const {
  std::vector<Backup> backups;
  if (!fs::exists(path())) return backups;
  for (const fs::directory_entry& entry : fs::directory_iterator(path())) {
    if (entry.is_regular_file() && entry.path().extension() == ".db") backups.push_back(describe_backup(entry.path()));
  }
  std::ranges::sort(
      backups, [](const Backup& a, const Backup& b) { return std::tie(a.time, a.name) > std::tie(b.time, b.name); });
  return backups;
}

fs::path BackupFolder::file_of(std::string_view name) const {
  for (const Backup& backup : list()) {
    if (backup.name == name) return path() / backup.name;
  }
  throw Error(ErrorKind::not_found, fmt::format("there is no backup \"{}\"", printable(name)));
}

Backup BackupFolder::back_up(BackupKind kind) const {
  const fs::path file = new_file(kind);
  back_up_store(data_dir_, file);
  spdlog::info("the store was backed up to {}", file.string());
  return describe_backup(file);
}

Backup BackupFolder::add_upload(std::string_view bytes) const {
  const fs::path file = new_file(BackupKind::uploaded);
  const fs::path draft = path() / "upload.part";
  platform::write_private_file(draft, bytes);
  try {
    verify_backup(draft);
  } catch (const std::runtime_error& error) {
    fs::remove(draft);
    std::string why = error.what();
    if (why.starts_with(draft.string())) why.replace(0, draft.string().size(), "it");
    throw InputError("that file cannot be restored: " + why);
  }
  move_file(draft, file);
  platform::sync_to_disk(path());
  return describe_backup(file);
}

void BackupFolder::keep_daily(int keep) const {
  const auto day_of = [](system_clock::time_point time) { return std::chrono::floor<std::chrono::days>(time); };
  const auto today = day_of(system_clock::now());
  std::vector<Backup> others = list();
  std::erase_if(others, [](const Backup& backup) { return backup.kind != BackupKind::daily; });
  // Today's is set apart, since a clock that was once wrong may have left some that seem newer.
  const bool has_todays = std::erase_if(others, [&](const Backup& backup) { return day_of(backup.time) == today; }) > 0;
  const auto keep_others = [&](std::size_t count) {
    for (; others.size() > count; others.pop_back()) fs::remove(path() / others.back().name);
  };
  keep_others(keep);  // On a full disk, this may make the room for today's.
  if (!has_todays) back_up(BackupKind::daily);
  keep_others(keep - 1);
}

std::optional<Backup> BackupFolder::latest_whole() const {
  std::vector<Backup> backups = list();
  std::stable_partition(backups.begin(), backups.end(),
                        [](const Backup& backup) { return backup.kind <= BackupKind::manual; });
  for (const Backup& backup : backups) {
    try {
      verify_backup(path() / backup.name);
      return backup;
    } catch (const std::runtime_error& error) {
      spdlog::warn("the backup {} cannot be restored: {}", backup.name, error.what());
    }
  }
  return std::nullopt;
}

RestoreOutcome BackupFolder::restore(const std::string& name, ShotIds* held_ids) const {
  RestoreOutcome outcome{.name = name};
  try {
    outcome.undo = back_up(BackupKind::before_restore).name;
  } catch (const std::exception& error) {
    spdlog::warn("the store that is to be replaced cannot be backed up, so its files are kept: {}", error.what());
  }
  try {
    const RestoreReport report = restore_store(data_dir_, file_of(name), held_ids);
    outcome.shots = report.shots;
    if (std::error_code ignored; !outcome.undo.empty()) fs::remove_all(report.old_store, ignored);
    spdlog::info("the backup {} was restored, with {}", name, count_text(report.shots, "shot"));
  } catch (const std::exception& error) {
    outcome.problem = error.what();
    spdlog::error("the backup {} was not restored: {}", name, error.what());
  }
  return outcome;
}

fs::path BackupFolder::new_file(BackupKind kind) const {
  const auto kept_by_hand =
      std::ranges::count_if(list(), [](const Backup& backup) { return backup.kind != BackupKind::daily; });
  if ((kind == BackupKind::manual || kind == BackupKind::uploaded) &&
      std::cmp_greater_equal(kept_by_hand, max_kept_by_hand)) {
    throw Error(ErrorKind::conflict,
                fmt::format("there are {} backups besides the daily ones; delete one first", kept_by_hand));
  }
  fs::create_directory(path());
  // A kill in the middle of a backup leaves its draft.
  for (const fs::directory_entry& entry : fs::directory_iterator(path())) {
    if (entry.path().extension() == ".part" || entry.path().extension() == ".part-journal") fs::remove(entry.path());
  }
  for (system_clock::time_point time = system_clock::now();; time += std::chrono::seconds(1)) {
    fs::path file = path() / (name_prefix(kind) + time_for_file_name(time) + ".db");
    if (!fs::exists(file)) return file;
  }
}

}  // namespace loftwire::server
