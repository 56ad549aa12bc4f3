#pragma once

#include <string_view>

#include "physics/ball.hpp"
#include "play/bag.hpp"

namespace loftwire::config {

/// A file of config/, by its path there. It must exist.
std::string_view shipped_file(std::string_view name);

/// The clubs of config/data/bags/.
const play::Bag& shipped_bag(play::BagPreset preset = play::BagPreset::tour);
/// The same, unless the ball is one that is kicked.
const play::Bag& bag_for(play::BagPreset preset, const physics::BallProfile& ball);

}  // namespace loftwire::config
