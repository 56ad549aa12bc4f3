#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "physics/ball.hpp"

namespace loftwire::config {

using Ball = std::shared_ptr<const physics::BallProfile>;

/// The default first.
const std::vector<Ball>& shipped_balls();

/// `ball`, and then the shipped balls of other names.
std::vector<Ball> balls_beside(const Ball& ball);

/// Null if none has this name.
Ball shipped_ball(std::string_view name);

/// A shipped ball by its name, or else the profile in the file of that name. Throws InputError.
Ball load_ball(const std::string& name_or_file);

}  // namespace loftwire::config
