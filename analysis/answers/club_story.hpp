#pragma once

#include <string>

#include "golf/impact.hpp"

namespace loftwire::analysis {

/// What a face and a path did to the ball, in a golfer's words.
std::string club_story(const golf::FaceAndPath& club, golf::Hand hand);

}  // namespace loftwire::analysis
