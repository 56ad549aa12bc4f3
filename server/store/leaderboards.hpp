#pragma once

#include <string>

#include "server/store/store.hpp"

namespace loftwire::server {

/// Each is what the API gives, made from the stored cards when it is asked for, so that play keeps no table up to date.
/// Each may throw an Error.
std::string competition_list_document(Store& store);
std::string leaderboard_document(Store& store, int event);
std::string season_document(Store& store, const std::string& season);

}  // namespace loftwire::server
