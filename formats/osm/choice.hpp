#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/osm/sites.hpp"

namespace loftwire::formats::osm {

/// One course of those in a map.
struct Choice {
  std::string name;      ///< Unique in its map.
  bool unnamed = false;  ///< The name is made up.
  const Site* site = nullptr;
  /// Hole lines. The numbers of each loop follow on from those of the one before.
  std::vector<Features> loops;
  bool whole = true;  ///< No other course shares its site.
  Features other_lines;
  std::vector<std::string> others;  ///< The names of those that were not chosen.
};

/// The course that `pick` names, or if that is empty the fullest, of the club named `prefer` if there is one.
/// Throws InputError if there is none.
Choice choose_course(const std::vector<Site>& sites, std::string_view pick, std::string_view prefer, Notes& notes);

}  // namespace loftwire::formats::osm
