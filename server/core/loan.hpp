#pragma once

#include <string>
#include <vector>

#include "server/core/bay_registry.hpp"

/// A round or a game borrows parts of a bay's setup, and gives them back when it ends.
namespace loftwire::server {

/// Those parts as they are now: the text of a PATCH.
std::string borrow(const golf::BaySetup& setup, const std::vector<std::string>& keys);

/// Puts them back, frees the bay, and tells its displays and monitors.
void give_back(BayRegistry& bay_registry, const std::string& bay, const std::string& borrowed);

}  // namespace loftwire::server
