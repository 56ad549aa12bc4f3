#pragma once

#include <cstddef>
#include <vector>

#include "physics/simulate.hpp"

namespace loftwire::analysis {

/// What some shots do at one net. Heights are as `height_m` counts them, and are those that would stop the ball.
struct NetVerdict {
  std::size_t net = 0;      ///< Its place in the list.
  std::size_t reached = 0;  ///< Came to it between its posts, at any height.
  std::size_t cleared = 0;  ///< Of those, the ones over its top.
  std::size_t wide = 0;     ///< Passed its line beside the posts, where no height would stop them.
  double stop_99_m = 0;     ///< The least height that at most 1% of all the shots clear.
  double stop_99_9_m = 0;
  double highest_m = 0;
};

/// Flies shots as if there were no nets, and sees how high each passes each of them. Goals are passed over.
class NetCheck {
 public:
  explicit NetCheck(const physics::Conditions& conditions);

  /// From the tee, with gusts of its own.
  void add(const physics::Launch& launch, double aim_deg = 0);

  std::size_t shots() const { return shots_; }
  std::vector<NetVerdict> verdicts() const;

 private:
  struct Tally {
    physics::Panel panel;
    double height_m;
    std::vector<double> heights_m;
    std::size_t wide = 0;
  };

  physics::Conditions conditions_;
  physics::Wind wind_;
  std::vector<Tally> tallies_;
  std::size_t shots_ = 0;
};

}  // namespace loftwire::analysis
