#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/store/import_choices.hpp"

namespace loftwire::server {

/// What an import did, or would do.
struct ImportReport {
  static constexpr std::size_t max_listed = 1000;
  static constexpr std::size_t max_clubs = 200;
  static constexpr std::size_t max_first_shots = 10;
  struct Skipped {
    std::int64_t line;
    std::string reason;
  };
  /// One of the file's names for a club, and what it is read as.
  struct ClubName {
    std::string name;
    std::int64_t shots = 0;
    std::optional<golf::Club> club;
    std::string label;
  };
  struct FirstShot {
    std::size_t line;
    golf::Record record;
  };

  std::optional<std::int64_t> id;  ///< Of its record. Unset if nothing was stored.
  std::int64_t imported = 0;
  std::int64_t replaced = 0;  ///< Those of `imported` that take the place of an earlier reading.
  std::int64_t duplicates = 0;
  std::int64_t skipped_count = 0;
  std::vector<Skipped> skipped;  ///< It holds at most `max_listed`.
  std::vector<std::string> notes;
  std::set<std::string> players;  ///< It holds at most `max_listed`.

  // Only a preview shows these.
  std::optional<std::string> problem;
  ImportChoices choices;
  bool remembered = false;
  std::optional<formats::shotfile::TableOutline> table;
  std::vector<ClubName> clubs;
  std::optional<std::chrono::system_clock::time_point> from;
  std::optional<std::chrono::system_clock::time_point> to;
  std::int64_t undated = 0;
  std::vector<FirstShot> first_shots;

  void note_skipped(const LineError& error);
  /// Notes what a row's club is read as, whatever becomes of its shot.
  void note_club(const std::string& name, const golf::Shot& shot);
  /// The record is as it would be stored, but need not have been flown.
  void note_shot(std::size_t line, const golf::Record& record);

  std::string json() const;
  std::string preview_json() const;
};

}  // namespace loftwire::server
