#pragma once

#include <cstddef>
#include <span>

namespace loftwire::analysis {

/// The measures by which a shot is compared with its fellows.
struct Contact {
  double carry_m = 0;
  double vla_deg = 0;
  double bearing_deg = 0;  ///< Of the first touch, right of the aim line.
};

/// Tells likely mishits from one player's usual shots with one club.
///
/// A mishit is short (fat or topped), low (thin) or wide (shanked). It lies over three robust standard deviations,
/// each 1.4826 median absolute deviations, from the median. So that a tight player's ordinary misses pass, it is also
/// over 15% short, or launched under half as high, or over 15° to one side.
class MishitRule {
 public:
  static constexpr std::size_t min_shots = 5;

  /// `usual` holds at least `min_shots`.
  explicit MishitRule(std::span<const Contact> usual);

  bool marks(const Contact& shot) const;

 private:
  double min_carry_m_ = 0;
  double min_vla_deg_ = 0;
  double min_bearing_deg_ = 0;
  double max_bearing_deg_ = 0;
};

}  // namespace loftwire::analysis
