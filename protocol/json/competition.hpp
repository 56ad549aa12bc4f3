#pragma once

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "golf/league/competition.hpp"

namespace loftwire::protocol {

/// An event as it is asked for. Its course and plan are still those of `round`.
struct CompetitionRequest {
  golf::Competition competition;
  golf::RoundRequest round;
};

/// Each throws InputError.
CompetitionRequest read_competition_request(const Json& body, golf::Competition::Time now);
void read_competition_change(const Json& body, golf::Competition& competition);

void write_competition(JsonWriter& out, const golf::Competition& competition, golf::Competition::Time now);

/// As the store keeps it, without its id. Reading it back may throw InputError.
Json saved_competition(golf::Competition competition);
golf::Competition restored_competition(int id, const Json& saved);

}  // namespace loftwire::protocol
