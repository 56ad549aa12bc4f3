#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// Whether the row has a speed or a length that nothing gives a unit to.
bool lacks_units(const Layout& layout, const CsvRecord& row);

/// Gives `layout` the units that its file leaves out, by flying `rows` in each and comparing with the file's own carry
/// and apex, and a club's speed with the ball's. Returns what was assumed. Throws FileError if that cannot settle the
/// ball speed's unit.
std::vector<std::string> settle_units(Layout& layout, std::span<const CsvRecord> rows, std::optional<SpeedUnit> given);

}  // namespace loftwire::formats::shotfile
