#pragma once

#include "formats/shotfile/csv.hpp"

namespace loftwire::formats::shotfile {

/// Whether two rows are the headings and the units of a Garmin export, in any language. Garmin translates its headings
/// but keeps their order, and no other table has the same run of filled and empty units.
bool has_garmin_shape(const CsvRecord& header, const CsvRecord& units);

/// Gives the columns of such an export their English headings and units, unless they are in English already. A unit
/// of speed or length that is not known is emptied, so that the carry settles it. Says whether it changed anything.
bool name_garmin_columns(CsvRecord& header, CsvRecord& units);

}  // namespace loftwire::formats::shotfile
