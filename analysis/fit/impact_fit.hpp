#pragma once

#include <span>

#include "golf/impact.hpp"

namespace loftwire::analysis {

/// A launch, and what a monitor measured of the club.
struct MeasuredImpact {
  physics::Launch launch;
  golf::ClubEstimate club;
};

golf::ImpactModel fit_impact(std::span<const MeasuredImpact> shots);

}  // namespace loftwire::analysis
