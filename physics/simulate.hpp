#pragma once

#include "conditions.hpp"
#include "launch.hpp"
#include "maths/integrator.hpp"
#include "trajectory.hpp"

namespace loftwire::physics {

/// Where the ball lies, in world axes, and the line that the player aims along.
struct Stance {
  double x = 0;
  double z = 0;
  double aim_deg = 0;  ///< Right of the x axis.

  bool operator==(const Stance&) const = default;
};

/// Plays a shot to rest. The launch and conditions must lie within `limits`.
/// The same arguments give the same bits, on any thread.
Trajectory simulate(const Launch& launch, const Conditions& conditions, const Stance& stance = {},
                    const Integrator& integrator = {});

/// Plays a shot on to rest from any state, in the air or on the ground, as after its ball has met something that the
/// physics does not know of. The path starts at the ball's own time, and the outcome is still measured from the stance.
/// Nets are passed over.
Trajectory simulate_from(const Sample& ball, const Conditions& conditions, const Stance& stance = {},
                         const Integrator& integrator = {});

/// Exactly `simulate(...).outcome()`. With no nets and a golf ball, nothing is recorded or allocated.
Outcome outcome_of(const Launch& launch, const Conditions& conditions, const Stance& stance = {},
                   const Integrator& integrator = {});

/// Whether a shot would move a net or squash a shell, and so take milliseconds. This takes microseconds.
bool moves_soft_bodies(const Launch& launch, const Conditions& conditions, const Stance& stance = {});

}  // namespace loftwire::physics
