#pragma once

#include <vector>

#include "analysis/compare/difference.hpp"
#include "analysis/stats/flown_shots.hpp"

namespace loftwire::analysis {

/// Takes the shots that are in both sets out of the larger, and returns how many they were.
std::size_t remove_shared_shots(std::vector<StatShot>& a, std::vector<StatShot>& b);

/// Each measure that both sets have. The first is the main one: carry, or total if all are putts. Neither set may be
/// empty. Two samples of the same shots have a clear difference, in any measure at all, about one time in twenty.
std::vector<Difference> compare(const std::vector<FlownShot>& a, const std::vector<FlownShot>& b);

}  // namespace loftwire::analysis
