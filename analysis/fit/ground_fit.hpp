#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/accuracy.hpp"
#include "analysis/fit/ground_evidence.hpp"

namespace loftwire::analysis {

/// Fits the tee, the normal and the firm fairway, and the three greens. Each starts from the same numbers every time,
/// and the other surfaces stay as they are shipped. The fairway is fitted to the totals of `shots` as
/// well.
physics::SurfaceCatalogue fit_ground(const physics::BallProfile& ball, std::span<const ReferenceShot> shots);

struct CheckedSurface {
  std::string name;
  GroundChecks checks;
};

/// How a ball on its own ground agrees with all that those surfaces were fitted to, but for the totals.
std::vector<CheckedSurface> check_ground(const std::shared_ptr<const physics::BallProfile>& ball);

}  // namespace loftwire::analysis
