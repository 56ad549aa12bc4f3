#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../simulate.hpp"

namespace loftwire::physics {

/// Plays many shots from one place, several at a time in the processor's vector lanes, by the forces of `outcome_of`.
///
/// It works in single precision with longer steps, so a result can differ from that one's by centimetres, and between
/// instruction sets. Under one ball in a thousand ends farther off, on the other side of an edge or a crest.
/// It never depends on the other launches, or on their order. There is no `flat_carry_m`, and there
/// are no soft bodies: see `Integrator::soft_bodies`. `outcomes` has room for one of each launch.
void batch_outcomes(std::span<const Launch> launches, const Conditions& conditions, const Stance& stance,
                    std::span<Outcome> outcomes);

inline std::vector<Outcome> batch_outcomes(std::span<const Launch> launches, const Conditions& conditions,
                                           const Stance& stance = {}) {
  std::vector<Outcome> outcomes(launches.size());
  batch_outcomes(launches, conditions, stance, outcomes);
  return outcomes;
}

/// Whether the ground is level, of one surface and empty, in a steady wind. A batch is ten times as quick there as
/// over a course. In shear or gusts, or among nets, it is no quicker than the single path.
bool is_plain(const Conditions& conditions);

/// The instruction sets that are built in and that this processor has, the best first.
std::vector<std::string> instruction_sets();
/// The one in use, which is the best unless another was forced.
std::string instruction_set();
/// For tests and benchmarks, while no batch is under way. False if it is not among `instruction_sets()`.
bool force_instruction_set(std::string_view name);

}  // namespace loftwire::physics
