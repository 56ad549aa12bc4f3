#pragma once

#include <string_view>
#include <vector>

#include "formats/osm/feature.hpp"
#include "formats/osm/notes.hpp"
#include "golf/course/course.hpp"
#include "physics/terrain/landscape.hpp"

/// The steps from lines on a map to holes that can be played. All is in metres.
namespace loftwire::formats::osm {

/// A hole while it is being pieced together.
struct Draft {
  Tags tags;
  Line line;
  std::size_t loop = 0;
  const Feature* green = nullptr;
  golf::Hole hole;
  std::vector<physics::Area> added;       ///< Ground that the map lacks.
  std::vector<std::string_view> guesses;  ///< Literals, kept until the hole has its number.
};

/// Draws lines between tees and greens that have the same ref and no line. If there is still no hole, it pairs them by
/// distance.
void add_unlined_holes(std::vector<Draft>& drafts, const Features& greens, const std::vector<Feature>& ground);

/// Turns round the lines that run from green to tee, and gives each hole its green and its pin.
void find_greens(std::vector<Draft>& drafts, const std::vector<Feature>& ground);

/// Gives each hole its tees and bends. Tees that fit one of the `rivals` better belong to another course.
void find_tees(std::vector<Draft>& drafts, const std::vector<Line>& rivals, const std::vector<Feature>& ground);

/// Gives each hole a number of its own and a par, and sorts them.
void number_holes(std::vector<Draft>& drafts, const std::vector<Feature>& ground, Notes& notes);

/// 0 inside it.
double distance_to(const Feature& feature, Point point);

}  // namespace loftwire::formats::osm
