#pragma once

#include "base/json.hpp"
#include "formats/table.hpp"

namespace loftwire::protocol {

/// Each is made from the JSON that the API would give. The lists have a row for each player of each round or game.
formats::Table round_list_table(const Json& rounds);
formats::Table scorecard_table(const Json& round);
formats::Table game_list_table(const Json& games);
formats::Table leaderboard_table(const Json& game);

}  // namespace loftwire::protocol
