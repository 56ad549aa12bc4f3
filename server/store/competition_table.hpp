#pragma once

#include <string>
#include <vector>

#include "protocol/json/competition.hpp"
#include "server/store/store.hpp"

/// Events as rows of `events`. Each call may throw an Error.
namespace loftwire::server {

inline constexpr int max_competitions = 2000;

golf::Competition find_competition(Store& store, int id);
/// Those that are not cancelled, newest first: all of them, or those of one season.
std::vector<golf::Competition> list_competitions(Store& store, const std::optional<std::string>& season = {});

/// The same event again gives the first. `venue` gives the conditions that the request leaves out.
golf::Competition add_competition(Store& store, const protocol::CompetitionRequest& request,
                                  const physics::Conditions& venue);
golf::Competition change_competition(Store& store, int id, const Json& change);

/// It is refused if its course has changed, or one of these players has a card in it.
golf::Competition competition_to_enter(Store& store, int id, const std::vector<std::string>& players);

}  // namespace loftwire::server
