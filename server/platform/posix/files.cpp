#include "server/platform/files.hpp"

#include <array>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace loftwire::server::platform {

File create_new_file(const std::filesystem::path& path) { return {std::fopen(path.c_str(), "wbx"), std::fclose}; }

std::uintmax_t present_size(const std::filesystem::path& file) { return std::filesystem::file_size(file); }

void keep_private(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code ignored;
  std::filesystem::permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove,
                               ignored);
}

void sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

std::optional<LockedFile> LockedFile::try_lock(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "cannot open " + path.string());
  LockedFile file(fdopen(descriptor, "r+"));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return file;
}

std::string LockedFile::read() const {
  std::array<char, 64> bytes{};
  return pread(fileno(file_.get()), bytes.data(), bytes.size() - 1, 0) > 0 ? bytes.data() : "";
}

void LockedFile::overwrite(std::string_view bytes) const {
  [[maybe_unused]] const ssize_t written = pwrite(fileno(file_.get()), bytes.data(), bytes.size(), 0);
}

}  // namespace loftwire::server::platform
