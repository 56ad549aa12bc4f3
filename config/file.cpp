#include "config/file.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include <fmt/core.h>

#include "protocol/input_error.hpp"
#include "protocol/text.hpp"

namespace loftwire::config {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const std::string name = protocol::printable(path.string());
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (file && bytes.size() <= max_bytes) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), file.gcount());
  }
  if (bytes.size() > max_bytes) {
    throw protocol::InputError(fmt::format("{} is larger than the limit of {} KiB", name, max_bytes / 1024));
  }
  if (!file.eof()) {
    throw protocol::InputError(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
  }
  return bytes;
}

}  // namespace loftwire::config
