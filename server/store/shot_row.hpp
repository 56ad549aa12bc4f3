#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "analysis/stats/stats.hpp"
#include "golf/record.hpp"
#include "server/store/conditions_table.hpp"

/// A record as a row of the table `shots`, and back.
namespace loftwire::server {

inline std::int64_t milliseconds_of(std::chrono::system_clock::time_point time) {
  return std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch().count();
}

inline std::chrono::system_clock::time_point time_at(std::int64_t milliseconds) {
  return std::chrono::system_clock::time_point(std::chrono::milliseconds(milliseconds));
}

/// The record must have its outcome and its session.
void insert_row(sqlite::Database& store, ConditionsTable& conditions, const golf::Record& record,
                std::optional<std::int64_t> fingerprint);

/// The columns that `read_record` takes, as a list for SELECT.
const std::string& record_columns();
golf::Record read_record(sqlite::Rows& row, ConditionsTable& conditions);

/// The same for the first few of them, which are all that statistics need.
const std::string& stat_columns();
analysis::StatShot read_stat_shot(sqlite::Rows& row, ConditionsTable& conditions);

sqlite::Value club_value(const std::optional<golf::Club>& club);
std::string club_data_text(const golf::ClubData& data);

}  // namespace loftwire::server
