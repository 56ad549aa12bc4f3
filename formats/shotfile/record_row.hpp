#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "formats/json/conditions.hpp"
#include "formats/shotfile/shot_row.hpp"
#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

/// A record keeps this much of its row.
inline constexpr std::size_t max_raw_row_bytes = std::size_t{64} * 1024;

/// What the owner says that one of a file's names for a club stands for.
struct ClubChoice {
  std::string name;  ///< A ShotRow::club, in any case or spacing.
  std::optional<golf::Club> club;
  std::string label;

  bool operator==(const ClubChoice&) const = default;
};

/// What an import adds to the rows of a file.
struct RecordDefaults {
  std::string player;              ///< Wins over the file's, unless empty.
  std::optional<golf::Club> club;  ///< Wins over the file's and over `clubs`, if set.
  physics::Conditions conditions;  ///< For all that a row does not give.
  std::chrono::system_clock::time_point now;
  Balls balls;
  std::vector<ClubChoice> clubs;
  std::string ball_label;         ///< Wins over the file's, unless empty.
  std::vector<std::string> tags;  ///< Added to the file's. Where there is no room for all, these are kept.
};

/// A row as the history keeps it, not yet flown. Throws LineError.
golf::Record to_record(const ShotRow& row, const RecordDefaults& defaults);

}  // namespace loftwire::formats::shotfile
