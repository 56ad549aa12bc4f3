#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/svg/chart.hpp"
#include "physics/conditions.hpp"
#include "physics/trajectory.hpp"

namespace loftwire::formats::svg {

/// Shots from the side and from above, in the golfer's units.
class ShotChart {
 public:
  /// Each shot has a colour of its own.
  static constexpr std::size_t max_shots = palette.size();

  bool full() const { return shots_.size() == max_shots; }

  /// The chart must not be full. `conditions` give the ground that the shot was played over.
  void add(const std::string& label, const physics::Trajectory& trajectory, const physics::Conditions& conditions);

  Chart chart(const std::string& subtitle) const;

 private:
  struct Track {
    std::string label;
    std::vector<physics::Vec3> path;
    std::vector<physics::Vec3> ground;
    physics::Vec3 landing;
    physics::Outcome outcome;
  };

  std::vector<Track> shots_;
};

}  // namespace loftwire::formats::svg
