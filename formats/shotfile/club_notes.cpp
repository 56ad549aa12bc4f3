#include "formats/shotfile/club_notes.hpp"

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/text.hpp"

namespace loftwire::formats::shotfile {

ClubNotes::ClubNotes(const std::vector<std::string>& mapped) {
  for (const std::string& name : mapped) folded_mapped_.insert(folded_name(name));
}

void ClubNotes::add_club(const ShotRow& row) {
  constexpr std::size_t max_listed = 20;
  const std::string& label = row.club;
  const std::optional<golf::Club> club = row.club_kind;
  if (label.empty() || !row.record.empty() || golf::parse_club(label)) return;
  if (!folded_mapped_.empty() && folded_mapped_.contains(folded_name(label))) return;
  if (!club) {
    ++unknown_rows_;
    if (unknown_.size() < max_listed) unknown_.insert(fmt::format(R"("{}")", printable(label, 40)));
  } else if (interpreted_.size() < max_listed) {
    interpreted_.insert(fmt::format(R"("{}" as {})", printable(label, 40), golf::code(*club)));
  }
}

void ClubNotes::add_cells(const Layout& layout, const CsvRecord& row) {
  if (!layout.has_any(Quantity::club_speed, Quantity::closure_rate)) return;
  for (const Quantity each : {Quantity::club_speed, Quantity::impact_speed, Quantity::attack, Quantity::face,
                              Quantity::path, Quantity::lie, Quantity::loft, Quantity::closure_rate}) {
    if (!layout.is_unreadable(row, each) || unreadable_cells_++ > 0) continue;
    first_unreadable_ =
        fmt::format(R"({} "{}" on line {})", layout.name(each), printable(layout.cell(row, each), 40), row.line);
  }
}

std::vector<std::string> ClubNotes::notes() const {
  std::vector<std::string> notes;
  if (!interpreted_.empty()) notes.push_back(fmt::format("clubs are read so: {}", fmt::join(interpreted_, ", ")));
  if (unknown_rows_ > 0) {
    notes.push_back(
        fmt::format("the club is not one that Loftwire knows in {}, such as {}; such names are kept as labels",
                    count_text(unknown_rows_, "row"), fmt::join(unknown_, ", ")));
  }
  if (unreadable_cells_ > 0) {
    notes.push_back(fmt::format("club data that is not a number is left out of {}, such as {}",
                                count_text(unreadable_cells_, "cell"), first_unreadable_));
  }
  return notes;
}

}  // namespace loftwire::formats::shotfile
