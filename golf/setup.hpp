#pragma once

#include <bitset>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "golf/bag.hpp"
#include "golf/club.hpp"
#include "golf/player.hpp"
#include "physics/conditions.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {

inline constexpr double min_target_m = 0.1;
inline constexpr double max_target_m = 1000;

/// How the range slopes under a putt.
struct PracticeGreen {
  static constexpr double max_slope_pct = 4;  ///< Each way. On a quick green a ball barely stops on that.

  double rise_pct = 0;   ///< Uphill along the aim line.
  double break_pct = 0;  ///< Downhill to the right of it.
};

/// What the people in a bay choose.
struct BaySetup {
  std::string player;
  Hand hand = Hand::right;
  Club club = Club::dr;
  double target_m = 200 * physics::units::yard;
  double aim_deg = 0;                  ///< Positive is right of the range's centre line.
  BagPreset bag = BagPreset::average;  ///< For swings without a monitor, and for suggesting a club.
  physics::Conditions conditions;
  std::string club_label;  ///< Which of the player's clubs of the kind `club`, if they have several.
  std::string ball_label;
  std::vector<std::string> tags;
  PracticeGreen practice_green;
  std::shared_ptr<const Player> profile;  ///< It follows from `player`, and is no setting. Null for a stranger.

  /// The player's own clubs, which may be none.
  const std::vector<OwnClub>& own_clubs() const;
  /// What the next shot is hit with, and its tags.
  Equipment equipment() const;
};

/// The keys that between them name all of a setup's conditions.
inline const std::vector<std::string> condition_keys{"air", "wind", "ground", "putting", "ball"};

/// Values for some of a setup's settings. Layers of them, each applied over the last, make what a bay plays in.
///
/// A setting has the key that it has in a request, such as "club" or "wind.speed_mps". "wind" names all the wind's.
class SetupChanges {
 public:
  SetupChanges() = default;
  /// Takes from `values` the settings that `keys` name. A key that names none is passed over.
  SetupChanges(BaySetup values, const std::vector<std::string>& keys);

  bool empty() const { return named_.none(); }
  bool has(std::string_view key) const;
  /// The key of each setting that it changes.
  std::vector<std::string> keys() const;

  /// Only the settings that it changes mean anything here.
  const BaySetup& values() const { return values_; }
  BaySetup applied_to(BaySetup setup) const;

  /// Where both change a setting, `later` wins.
  void merge(const SetupChanges& later);
  /// Removes and returns the changes that `keys` name.
  SetupChanges take(const std::vector<std::string>& keys);
  /// Removes those that would make no difference to `base`, so that they follow it when it changes.
  void drop_same_as(const BaySetup& base);

 private:
  BaySetup values_;
  std::bitset<64> named_;
};

}  // namespace loftwire::golf
