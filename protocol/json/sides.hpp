#pragma once

#include "base/json_writer.hpp"
#include "golf/round/round.hpp"

namespace loftwire::protocol {

/// Adds `sides` and `standing` to an open object.
void add_sides(JsonWriter& out, const golf::Round& round, const golf::Scoresheet& sheet,
               const golf::FormatResult& result);
void write_side(JsonWriter& out, const golf::Round& round, const golf::Scoresheet& sheet,
                const golf::FormatResult& result, std::size_t place);

}  // namespace loftwire::protocol
