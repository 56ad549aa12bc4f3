#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "formats/shotfile/layout.hpp"

namespace loftwire::formats::shotfile {

/// Gathers what the owner of a file should be told about its clubs, none of which stops a shot from being read.
class ClubNotes {
 public:
  /// The `mapped` names get no note.
  explicit ClubNotes(const std::vector<std::string>& mapped);

  /// Notes a row's club if it is not known, or if the club that it is read as is not plain from it.
  void add_club(const ShotRow& row);
  /// Notes the row's club data that is no number.
  void add_cells(const Layout& layout, const CsvRecord& row);

  std::vector<std::string> notes() const;

 private:
  std::set<std::string> folded_mapped_;
  std::size_t unknown_rows_ = 0;
  std::set<std::string> unknown_;
  std::set<std::string> interpreted_;
  std::size_t unreadable_cells_ = 0;
  std::string first_unreadable_;
};

}  // namespace loftwire::formats::shotfile
