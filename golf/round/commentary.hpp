#pragma once

#include <string>

#include "physics/ground/surface.hpp"

/// Lines that are short enough for a projector.
namespace loftwire::golf {

/// "Birdie!", "Par", "4 over par".
std::string score_text(int strokes, int par);

/// "On the fairway", "In the sand".
std::string surface_text(physics::Surface surface);

}  // namespace loftwire::golf
