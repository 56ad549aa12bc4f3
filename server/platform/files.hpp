#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "config/file.hpp"

namespace loftwire::server::platform {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Opens a file that must not exist yet, to write bytes to it. On failure it is null, and errno says why.
File create_new_file(const std::filesystem::path& path);

/// Even of a file that is being written, whose size Windows' lists of folders may give as it once was.
std::uintmax_t present_size(const std::filesystem::path& file);

/// Keeps other users out of a file or a folder, as far as its file system can.
void keep_private(const std::filesystem::path& path);

/// Waits until a file's content, or a folder's list of names, is on the disk, as far as the system can promise that.
void sync_to_disk(const std::filesystem::path& path);

/// Replaces a file whole or not at all, for this user alone, and waits for the disk. Throws std::runtime_error.
inline void write_private_file(const std::filesystem::path& path, std::string_view bytes) {
  config::write_file(path, bytes, {keep_private, sync_to_disk});
  sync_to_disk(std::filesystem::absolute(path).parent_path());
}

/// A small file that one holder has at a time. The system lets it go when the process ends, however it ends.
class LockedFile {
 public:
  /// Makes the file if need be. Nothing if another holds it. Throws std::system_error if it cannot be opened.
  static std::optional<LockedFile> try_lock(const std::filesystem::path& path);

  /// Its first 63 bytes.
  std::string read() const;
  /// Writes over its start, as far as the system lets it.
  void overwrite(std::string_view bytes) const;

 private:
  explicit LockedFile(std::FILE* file) : file_(file, std::fclose) {}

  File file_;
};

}  // namespace loftwire::server::platform
