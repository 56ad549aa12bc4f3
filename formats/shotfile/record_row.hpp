#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "formats/json/conditions.hpp"
#include "formats/shotfile/shot_row.hpp"
#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

/// A record keeps this much of its row.
inline constexpr std::size_t max_raw_row_bytes = std::size_t{64} * 1024;

/// What an import adds to the rows of a file.
struct RecordDefaults {
  std::string player;              ///< Wins over the file's, unless empty.
  std::optional<golf::Club> club;  ///< Wins over the file's, if set.
  physics::Conditions conditions;  ///< For all that a row does not give.
  std::chrono::system_clock::time_point now;
  Balls balls;
};

/// A row as the history keeps it, not yet flown. Throws LineError.
golf::Record to_record(const ShotRow& row, const RecordDefaults& defaults);

}  // namespace loftwire::formats::shotfile
