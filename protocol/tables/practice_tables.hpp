#pragma once

#include "base/json.hpp"
#include "formats/table.hpp"

namespace loftwire::protocol {

/// Each is made from the JSON that the API would give.
formats::Table drill_list_table(const Json& list);
formats::Table drill_table(const Json& drill);
formats::Table round_gained_table(const Json& gained);
formats::Table player_gained_table(const Json& gained);
formats::Table comparison_table(const Json& comparison);

}  // namespace loftwire::protocol
