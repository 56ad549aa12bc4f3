#pragma once

#include <optional>
#include <string_view>

#include "formats/shotfile/table_rows.hpp"
#include "formats/workbook/workbook.hpp"

namespace loftwire::formats::shotfile {

/// A sheet of averages has the same headings as a sheet of shots, so only its name tells.
bool names_summary(std::string_view sheet_name);

/// `book` must outlive the rows. A fault in the sheet is a FileError when it is met.
TableRows rows_of_sheet(workbook::Workbook& book, const workbook::Sheet& sheet);

/// The rows of the sheet that the owner's choices are about: the first whose header is understood, or else the one
/// with the widest table, or else the first that is shown. A summary comes after the others. Throws InputError.
std::optional<TableRows> first_table(workbook::Workbook& book);

}  // namespace loftwire::formats::shotfile
