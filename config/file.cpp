#include "config/file.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire::config {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const std::string name = printable(path.string());
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (file && bytes.size() <= max_bytes) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), file.gcount());
  }
  if (bytes.size() > max_bytes) {
    throw InputError(fmt::format("{} is larger than the limit of {} KiB", name, max_bytes / 1024));
  }
  if (!file.eof()) {
    throw InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
  }
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes, DraftSteps steps) {
  // A device or a link must be written through, not replaced.
  std::error_code error;
  const auto kind = std::filesystem::symlink_status(path, error).type();
  const bool replace = kind == std::filesystem::file_type::regular || kind == std::filesystem::file_type::not_found;
  const std::filesystem::path draft = replace ? std::filesystem::path(path.string() + ".part") : path;

  std::ofstream file(draft, std::ios::binary);
  if (file && steps.while_empty != nullptr) steps.while_empty(draft);
  file << bytes;
  file.close();
  error.assign(file ? 0 : errno, std::generic_category());
  if (!error && steps.when_written != nullptr) steps.when_written(draft);
  if (replace && !error) std::filesystem::rename(draft, path, error);
  if (!error) return;
  if (std::error_code ignored; replace) std::filesystem::remove(draft, ignored);
  throw std::runtime_error(fmt::format("cannot write {}: {}", printable(path.string()), error.message()));
}

}  // namespace loftwire::config
