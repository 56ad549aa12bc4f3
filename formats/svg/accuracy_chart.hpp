#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "analysis/accuracy.hpp"
#include "formats/svg/chart.hpp"

namespace loftwire::formats::svg {

struct NamedAccuracy {
  std::string name;
  analysis::Accuracy accuracy;
};

/// A larger set is thinned evenly to this many dots in each panel. The figures still cover all of it.
inline constexpr std::size_t max_dots_per_set = 5'000;

/// Predicted against reference, in the golfer's units: a panel for each measure, and a colour for each set of shots.
/// There may be as many sets as the palette has colours.
Chart accuracy_chart(std::span<const NamedAccuracy> sets, const std::string& subtitle);

}  // namespace loftwire::formats::svg
