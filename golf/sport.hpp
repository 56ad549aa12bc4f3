#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "physics/ball.hpp"

namespace loftwire::golf {

/// The store keeps these numbers, in the column `kicked`.
enum class Sport { golf, football };
inline constexpr std::array<std::string_view, 2> sport_names{"golf", "football"};

/// All that differs between the sports, apart from how their balls fly. Code asks this, and never which sport it is.
/// Statistics and answers never mix the shots of two sports.
struct SportTraits {
  std::string_view standard_ball;  ///< The shipped ball by whose distances clubs are suggested.
  std::string_view bag_file;       ///< The shipped bag that stands in for every preset, or empty if the presets serve.
  std::string_view bag_name;       ///< What that bag is called in a sentence.
  double spin_share;               ///< Of the spin that is estimated for a golf club's strike, where none is measured.
  bool plays_footgolf;             ///< A round is played from forward tees unless it says otherwise.
  bool is_hit_with_clubs;          ///< A reading that is too slow for a club, or has no spin, is then a likely fault.
};

constexpr SportTraits traits_of(Sport sport) {
  constexpr std::array<SportTraits, sport_names.size()> all{{
      {.standard_ball = "premium", .spin_share = 1, .plays_footgolf = false, .is_hit_with_clubs = true},
      // That share makes about 300 rpm for a long kick.
      {.standard_ball = "football",
       .bag_file = "kicks",
       .bag_name = "kicking",
       .spin_share = 0.06,
       .plays_footgolf = true,
       .is_hit_with_clubs = false},
  }};
  return all.at(static_cast<std::size_t>(sport));
}

/// A ball's own profile says which sport it is for.
inline Sport sport_of(const physics::BallProfile& ball) { return ball.inflated ? Sport::football : Sport::golf; }
inline SportTraits traits_of(const physics::BallProfile& ball) { return traits_of(sport_of(ball)); }

}  // namespace loftwire::golf
