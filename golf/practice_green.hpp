#pragma once

#include <memory>

#include "golf/setup.hpp"

namespace loftwire::golf {

/// A range that has hills of its own keeps them, and its own cups.
bool putts_on_practice_green(const BaySetup& setup);

/// Where the target is.
physics::Point practice_cup(const BaySetup& setup);

/// The setup's range, sloped as its practice green is, with a cup at the target.
std::shared_ptr<const physics::Landscape> practice_green_of(const BaySetup& setup);

}  // namespace loftwire::golf
