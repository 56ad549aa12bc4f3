#pragma once

#include <string>

#include "golf/round/round_state.hpp"
#include "physics/ground/surface.hpp"
#include "physics/trajectory.hpp"

/// Lines that are short enough for a projector.
namespace loftwire::golf {

/// "Birdie!", "Par", "4 over par".
std::string score_text(int strokes, int par);

/// "On the fairway", "In the sand".
std::string surface_text(physics::Surface surface);

/// "Off a tree. ", or nothing for a shot that hit nothing.
std::string impact_text(const physics::Trajectory& flight);

std::string drop_text(const DropOption& drop);

}  // namespace loftwire::golf
