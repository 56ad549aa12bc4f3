#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace loftwire::config {

/// The whole of a file. Throws InputError, naming it, if it cannot be read or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// What a caller may do to the new file before it takes the old one's place.
struct DraftSteps {
  void (*while_empty)(const std::filesystem::path&) = nullptr;
  void (*when_written)(const std::filesystem::path&) = nullptr;
};

/// Replaces a file whole, or not at all. Throws std::runtime_error, naming it.
void write_file(const std::filesystem::path& path, std::string_view bytes, DraftSteps steps = {});

}  // namespace loftwire::config
