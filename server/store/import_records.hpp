#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/import_choices.hpp"

namespace loftwire::server {

inline constexpr std::size_t max_kept_file_bytes = std::size_t{4} * 1024 * 1024;

/// One import, whose shots have a range of ids to themselves.
struct ImportRecord {
  std::int64_t id = 0;
  std::string file_name;
  golf::ShotId first_shot = 0;
  golf::ShotId last_shot = 0;
  ImportChoices choices;
  std::optional<std::string> file;  ///< Kept so that it can be read again another way.
};

/// Returns its id. Only the latest 50 keep their files. Call this and the next inside a transaction.
std::int64_t add_import_record(Store& store, const ImportRecord& record);
/// Deletes the shots in a range of ids for the sake of the import `by`, so that undoing that brings them back.
void mark_replaced(Store& store, golf::ShotId first, golf::ShotId last, std::int64_t by, std::int64_t time_ms);

/// Each of the rest throws an Error if there is no such import.
ImportRecord read_import_record(Store& store, std::int64_t id);
/// What the API says of it.
std::string import_document(Store& store, std::int64_t id);
/// Deletes its shots, and brings back those that it replaced.
void undo_import(Store& store, std::int64_t id);

/// A page of those with an id below `before`, as the API gives it, newest first.
std::string import_list_document(Store& store, std::int64_t before, std::int64_t limit);

}  // namespace loftwire::server
