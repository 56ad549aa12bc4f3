#pragma once

#include "base/json.hpp"
#include "formats/table.hpp"

namespace loftwire::protocol {

/// Each is made from the JSON that the API would give.
formats::Table event_list_table(const Json& list);
formats::Table event_table(const Json& leaderboard);
formats::Table season_table(const Json& season);
formats::Table rating_table(const Json& rating);
formats::Table handicap_table(const Json& handicap);

}  // namespace loftwire::protocol
