#pragma once

#include <string_view>

#include "golf/bag.hpp"
#include "physics/ball.hpp"

namespace loftwire::config {

/// A file of config/, by its path there. It must exist.
std::string_view shipped_file(std::string_view name);

/// The clubs of config/data/bags/.
const golf::Bag& shipped_bag(golf::BagPreset preset = golf::BagPreset::tour);
/// That preset, unless the ball's sport has a bag of its own.
const golf::Bag& bag_for(golf::BagPreset preset, const physics::BallProfile& ball);

}  // namespace loftwire::config
