#pragma once

#include "protocol/shotfile/shot_row.hpp"
#include "protocol/shotfile/table/layout.hpp"

namespace loftwire::protocol::shotfile {

/// All that a row's own cells give, but for its time. Throws InputError, without the line.
ShotRow read_row_values(const Layout& layout, const CsvRecord& row);

}  // namespace loftwire::protocol::shotfile
