#pragma once

#include <set>
#include <string>
#include <vector>

#include "golf/scoring/handicap.hpp"
#include "server/store/course_ratings.hpp"

namespace loftwire::server {

/// A player's handicap, and the cards that it comes from, oldest first.
struct PlayerHandicap {
  struct Source {
    int round = 0;
    std::string played;
    std::string course_name;
  };

  std::vector<Source> sources;
  std::vector<golf::HandicapCard> cards;
  golf::Handicap handicap;
  std::set<CourseVersion> unrated;  ///< For these, an estimate from length was used.
};

/// From their latest 200 rounds.
PlayerHandicap handicap_of(Store& store, const std::string& player);

std::string handicap_document(const std::string& player, const PlayerHandicap& found,
                              const std::optional<golf::TeeRating>& to_play);

}  // namespace loftwire::server
