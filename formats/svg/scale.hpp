#pragma once

#include <limits>
#include <string>
#include <vector>

namespace loftwire::formats::svg {

/// The least and greatest of some values. It starts empty.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void include(double value);
  /// Grown about its middle until it spans `span`. An empty one starts at 0.
  Extent at_least(double span) const;
};

struct Tick {
  double value = 0;
  std::string label;
};

/// An axis that runs between round numbers, in steps of 1, 2 or 5 times a power of ten.
class Scale {
 public:
  /// Covers `extent`, which must have some length, in about `steps` steps.
  Scale(const Extent& extent, double steps);

  const std::vector<Tick>& ticks() const { return ticks_; }
  double low() const { return ticks_.front().value; }
  double high() const { return ticks_.back().value; }
  /// 0 at the first tick and 1 at the last.
  double share(double value) const { return (value - low()) / (high() - low()); }

 private:
  std::vector<Tick> ticks_;
};

}  // namespace loftwire::formats::svg
