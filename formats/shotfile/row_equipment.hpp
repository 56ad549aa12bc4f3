#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/shot_row.hpp"

namespace loftwire::formats::shotfile {

/// Text made fit for a label, a model or a tag: trimmed, with spaces for control characters, and cut to
/// golf::max_label_bytes between two characters.
std::string as_label(std::string_view text);
/// The same for a cell, without the apostrophe that keeps a spreadsheet from running it. A mark for nothing is empty.
std::string label_in_cell(std::string_view cell);

/// The tags of a cell, which commas, semicolons or bars divide.
std::vector<std::string> tags_in_cell(std::string_view cell);
std::string cell_of_tags(const std::vector<std::string>& tags);

/// One name for a club that has its owner's label and its kind's name, either of which may be empty.
std::string labelled_club_name(std::string_view label, std::string_view kind);

/// Gives `shot` its club and equipment. `club_above` stands for a club that the row does not name. No cell is refused.
void read_equipment(const Layout& layout, const CsvRecord& row, std::string_view club_above, ShotRow& shot);

}  // namespace loftwire::formats::shotfile
