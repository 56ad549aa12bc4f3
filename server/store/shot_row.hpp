#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "analysis/stats/stats.hpp"
#include "golf/record.hpp"
#include "server/store/conditions_table.hpp"
#include "server/store/import_keys.hpp"

/// A record as a row of the table `shots`, and back.
namespace loftwire::server {

inline std::int64_t milliseconds_of(std::chrono::system_clock::time_point time) {
  return std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch().count();
}

inline std::chrono::system_clock::time_point time_at(std::int64_t milliseconds) {
  return std::chrono::system_clock::time_point(std::chrono::milliseconds(milliseconds));
}

/// The record must have its outcome, its session and its ground. Throws sqlite::Error if its id is taken.
void insert_row(sqlite::Database& store, ConditionsTable& conditions, const golf::Record& record,
                const ImportKeys& keys);

/// Whether a shot is read with its landscape, which it needs only to be flown.
enum class Ground { loaded, left_out };

/// Returns the columns that `read_record` takes, as a list for SELECT. The caller takes the first, which is the id.
const std::string& record_columns();
/// Throws DamagedRow.
golf::Record read_record(golf::ShotId id, sqlite::Rows& row, ConditionsTable& conditions, Ground ground);

/// Returns the first few of those columns, which are all that statistics need.
const std::string& stat_columns();
/// Throws DamagedRow.
analysis::StatShot read_stat_shot(golf::ShotId id, sqlite::Rows& row, ConditionsTable& conditions);

/// An empty list is empty text. What is not a list of texts is read as no tags.
std::string tags_text(const std::vector<std::string>& tags);
std::vector<std::string> read_tags(std::string_view text);

sqlite::Value club_value(const std::optional<golf::Club>& club);
std::string club_data_text(const golf::ClubData& data);

}  // namespace loftwire::server
