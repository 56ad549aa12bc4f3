#pragma once

#include <vector>

#include "formats/osm/draft.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {

/// The surfaces and marks within a box of places, in metres, cut to that box and rid of needless points.
/// Throws InputError if they are more than a course may hold.
std::vector<Feature> ground_within(const std::vector<Feature>& features, const Bounds& places,
                                   const Projection& projection, Notes& notes);

/// Lays a fairway along each long hole that has none.
void add_missing_fairways(std::vector<Draft>& drafts, const std::vector<Feature>& ground);

/// The course's outlines, and room around each hole that strays from them. None if it has no outline.
std::vector<Ring> bounds_for(std::vector<Draft>& drafts, std::vector<Ring> outlines);

}  // namespace loftwire::formats::osm
