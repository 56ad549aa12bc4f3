#pragma once

#include "base/json.hpp"
#include "cli/output/table.hpp"

namespace loftwire::cli {

/// Each is made from the JSON that the API would give. The lists have a row for each player of each round or game.
Table round_list_table(const Json& rounds);
Table scorecard_table(const Json& round);
Table game_list_table(const Json& games);
Table leaderboard_table(const Json& game);

}  // namespace loftwire::cli
