#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace loftwire::config {

/// The whole of a file. Throws InputError, naming it, if it cannot be read or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace loftwire::config
