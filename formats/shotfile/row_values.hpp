#pragma once

#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/shot_row.hpp"

namespace loftwire::formats::shotfile {

/// All that a row's own cells give, but for its time and its equipment. Throws InputError, without the line.
ShotRow read_row_values(const Layout& layout, const CsvRecord& row);

}  // namespace loftwire::formats::shotfile
