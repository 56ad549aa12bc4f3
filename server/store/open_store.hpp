#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// Makes the data folder, for its owner alone, if there is none. Throws std::runtime_error.
void make_data_folder(const std::filesystem::path& folder);

std::filesystem::path store_file(const std::filesystem::path& folder);

/// Opens the store of a data folder, making it or bringing it up to date. A copy is kept before any migration.
/// A newer, foreign or damaged file is left untouched, and a std::runtime_error says what to do.
sqlite::Database open_store(const std::filesystem::path& folder,
                            std::span<const std::string_view> steps = schema_steps());

}  // namespace loftwire::server
