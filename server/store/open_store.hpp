#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/store_files.hpp"

namespace loftwire::server {

/// Makes the data folder, for its owner alone, if there is none. Throws std::runtime_error.
void make_data_folder(const std::filesystem::path& folder);

/// The server holds the data folder's lock. A command does not, and must not upgrade a store that a server is using.
enum class OpenedBy { command, server };

/// Opens the store of a data folder, making it or bringing it up to date. A copy is kept before any migration,
/// and a restore that was interrupted is completed first.
/// A newer, foreign or damaged file is left untouched, and a std::runtime_error says what to do.
sqlite::Database open_store(const std::filesystem::path& folder,
                            std::span<const std::string_view> steps = schema_steps(),
                            OpenedBy opener = OpenedBy::command);

}  // namespace loftwire::server
