#pragma once

#include <string>

#include "base/json.hpp"
#include "server/core/rights.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// Each runs in a transaction of its own, and throws an Error if it is refused.

/// `body` has a name, and any of hand, tee and bag.
golf::PlayerSummary add_profile(Store& store, const Json& body);

struct ChangedProfile {
  golf::PlayerSummary summary;
  std::string new_name;  ///< The name that was asked for, if it is another. Renaming is left to the caller.
};
/// `body` has any of those, and may have the revision that the profile must still have. A new name needs
/// control of the server.
ChangedProfile change_profile(Store& store, const std::string& name, const Json& body, const Rights& rights);

/// Returns the names of two players as they are stored, having checked that the first can be merged into the second.
std::pair<std::string, std::string> names_to_merge(Store& store, const std::string& from, const std::string& into);

/// The body of GET /api/v1/players.
std::string players_document(Store& store, const HistoryReach& reach, std::string_view search);

}  // namespace loftwire::server
