#pragma once

#include <string>
#include <vector>

#include "server/core/privacy.hpp"

namespace loftwire::server {

/// A round that is about to start: its plan, and the bay of each of its groups.
struct PlannedRound {
  golf::RoundPlan plan;
  std::vector<std::string> bays;
};

/// Fills in what a request leaves to its bays and to its players' profiles, and checks the client's rights to both.
/// `home` is the bay that it was made in, or empty. Throws Error.
PlannedRound plan_round(const Rights& rights, const std::string& home, const golf::RoundRequest& request,
                        const BayRegistry& bays, const PlayerRegistry& players, const Privacy& privacy);

/// Nothing for a player who has no index.
std::optional<int> handicap_from_cards(const golf::Golfer& golfer, const golf::RoundPlan& plan,
                                       const RoundBasis& basis);

/// Fills in what the store knows: the event's rules, the stroke indexes and the handicaps. Throws Error.
golf::Round round_from(golf::RoundPlan plan, const RoundBasis& basis);

}  // namespace loftwire::server
