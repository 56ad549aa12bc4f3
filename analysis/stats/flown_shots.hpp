#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/stats/counting.hpp"
#include "analysis/stats/spread.hpp"
#include "golf/shot.hpp"
#include "golf/swing_length.hpp"

namespace loftwire::analysis {

/// What statistics need of a stored shot.
struct StatShot {
  golf::ShotId id = 0;
  std::int64_t session = 0;
  std::string player;
  std::string bay;
  std::optional<golf::Club> club;
  std::chrono::system_clock::time_point time;
  physics::Launch launch;
  std::shared_ptr<const physics::BallProfile> ball = physics::default_ball();  ///< Never null.
  double drag_scale = 1;
  double lift_scale = 1;
  bool excluded = false;
  std::string club_label;
  UncountedKinds uncounted_kinds;
  golf::SwingLength swing = golf::SwingLength::full;
  golf::Hand hand = golf::Hand::right;
  bool spin_estimated = false;
  golf::ClubData club_data;
};

/// A stored shot, flown again with its own ball in calm standard air, on level fairway or for a putt on a green.
struct FlownShot {
  const StatShot* shot = nullptr;
  double carry_m = 0;
  double total_m = 0;
  double apex_m = 0;
  double descent_deg = 0;
  Spot carry;
  Spot total;
  bool mishit = false;   ///< See MishitRule.
  bool counted = false;  ///< In the figures.
  std::optional<Uncounted> left_out;
};

/// Putts, and shots with no club, have no one distance: so neither mishits nor gaps.
inline bool has_usual_carry(std::optional<golf::Club> club) { return club && club != golf::Club::pt; }

/// Flies each shot, and decides whether it counts. The results point into `shots`.
std::vector<FlownShot> fly_and_choose(std::span<const StatShot> shots, const CountingRule& rule);

Counting counting_of(std::span<const StatShot> shots, const CountingRule& rule);

/// Takes away all the shots that do not count.
Counting keep_counted(std::vector<StatShot>& shots, const CountingRule& rule);

}  // namespace loftwire::analysis
