#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::server {

class ShotIds;

/// `other` is any file ending in .db that a user has put in the folder.
enum class BackupKind { daily, manual, uploaded, before_restore, other };
inline constexpr std::array<std::string_view, 5> backup_kind_names{"daily", "manual", "uploaded", "before_restore",
                                                                   "other"};

struct Backup {
  std::string name;
  BackupKind kind = BackupKind::other;
  std::chrono::system_clock::time_point time;
  std::uintmax_t bytes = 0;
};

/// What came of putting a backup in the store's place.
struct RestoreOutcome {
  std::string name;
  std::chrono::system_clock::time_point time = std::chrono::system_clock::now();
  std::string problem;  ///< Why the store was left as it was. Empty if it was restored.
  std::int64_t shots = 0;
  std::string undo;  ///< The backup of the store that was replaced. Empty if that was too damaged to copy.
};

/// The backups in a data folder's `backups`. Every call waits for the disk, and may throw std::runtime_error. A refusal
/// of what was asked for is an Error.
class BackupFolder {
 public:
  /// Only daily backups are ever deleted unasked, so the number of the others is limited instead.
  static constexpr std::size_t max_kept_by_hand = 50;

  explicit BackupFolder(std::filesystem::path data_dir) : data_dir_(std::move(data_dir)) {}

  std::filesystem::path path() const { return data_dir_ / "backups"; }
  /// Newest first.
  std::vector<Backup> list() const;
  /// Only a name that is listed leads to a file.
  std::filesystem::path file_of(std::string_view name) const;

  Backup back_up(BackupKind kind) const;
  Backup add_upload(std::string_view bytes) const;
  /// Makes today's daily backup unless there is one, and then deletes the daily ones past the newest `keep`.
  void keep_daily(int keep) const;

  /// The best one to fall back on: the newest whole backup of this store, or else the newest whole one of any kind.
  std::optional<Backup> latest_whole() const;
  /// As restore_store, but the store that is replaced becomes a backup. It does not throw.
  RestoreOutcome restore(const std::string& name, ShotIds* held_ids = nullptr) const;

 private:
  std::filesystem::path new_file(BackupKind kind) const;

  std::filesystem::path data_dir_;
};

}  // namespace loftwire::server
