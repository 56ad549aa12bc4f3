#pragma once

#include <vector>

#include "physics/terrain/shape.hpp"
#include "physics/terrain/side.hpp"

namespace loftwire::golf {

/// How far each of a run of places is from a line or a shape. It is quick where each is near the one before: a side can
/// have come no closer than the way that was travelled since it was last measured, which rules most sides out.
class DistanceGauge {
 public:
  /// A line of one point is that point.
  explicit DistanceGauge(const std::vector<physics::Point>& line);
  /// Inside it the distance is 0. The shape must outlive the gauge.
  explicit DistanceGauge(const physics::Shape& shape);

  double at(physics::Point place);

 private:
  void add_sides(physics::Point start, const std::vector<physics::Point>& corners);
  double to_sides(physics::Point place);

  const physics::Shape* shape_ = nullptr;
  std::vector<physics::Side> sides_;
  std::vector<double> reached_at_m_;  ///< The least that `travelled_m_` could be on touching each side.
  std::size_t nearest_ = 0;
  physics::Point last_;
  double travelled_m_ = 0;
  bool inside_ = false;
  double inside_holds_to_m_ = 0;
};

}  // namespace loftwire::golf
