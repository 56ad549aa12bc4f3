#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "server/store/sqlite.hpp"

/// What opening, backing up and restoring a store have in common.
namespace loftwire::server {

/// SQLite keeps this in the header of every store. It spells "Loft".
inline constexpr std::int64_t store_application_id = 0x4c6f6674;

/// A store cannot be opened because it is damaged, so that only a backup will help.
class DamagedStore : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::filesystem::path store_file(const std::filesystem::path& folder);

/// Throws a std::runtime_error that says what is wrong with `file`, and that it has not been changed.
[[noreturn]] void refuse_store(const std::filesystem::path& file, std::string_view why);
/// Does the same for a store that SQLite cannot read, and throws DamagedStore with advice if it is damaged.
[[noreturn]] void refuse_store(const std::filesystem::path& file, const sqlite::Error& error);

/// Returns the version of an open store, which is 0 for an empty file. A file that is not a store, or is of a version
/// above `newest`, is refused. A small file is read through, and damage in it throws sqlite::Error.
std::int64_t checked_version(sqlite::Database& store, const std::filesystem::path& file, std::size_t newest);

/// Opens an existing file only to read it. It is not migrated, and a log that lies beside it stays as it is.
sqlite::Database open_unchanged(const std::filesystem::path& file);

/// Tries for two seconds, since on Windows a virus scanner that is reading a file keeps it from moving.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Writes a consistent copy of a store, replacing any file of that name. The name never holds part of a copy.
void write_copy(sqlite::Database& store, const std::filesystem::path& copy);

}  // namespace loftwire::server
