#pragma once

#include <memory>
#include <string>
#include <vector>

#include "physics/net/net.hpp"
#include "physics/terrain/landscape.hpp"

namespace loftwire::golf {

struct Tee {
  std::string name;
  physics::Point place;
};

struct Hole {
  int number = 0;
  std::string name;
  int par = 0;
  std::vector<Tee> tees;              ///< At least one, the longest first.
  std::vector<physics::Point> bends;  ///< Where the line of play turns on its way to the pin.
  physics::Point pin;
};

/// From the tee, by the bends, to the pin.
std::vector<physics::Point> line_of(const Hole& hole, const Tee& tee);
/// Along that line.
double length_of(const Hole& hole, const Tee& tee);
/// The place `along_m` from the start of a line, or its end.
physics::Point place_along(const std::vector<physics::Point>& line, double along_m);

/// All that a course file says, as plain values.
struct CoursePlan {
  std::string name;
  std::string description;
  std::string credit;                                  ///< Shown wherever the course is.
  physics::Surface surface = physics::Surface::rough;  ///< Wherever no area lies.
  physics::LandscapePlan landscape;                    ///< Without cups: each pin gets one.
  std::vector<physics::Ring> bounds;                   ///< A ball outside all of them is out. With none, none is.
  std::vector<physics::Net> nets;
  std::vector<Hole> holes;  ///< At least one, by rising number.
};

/// The least rectangle around its holes, areas and bounds.
physics::Bounds extent_of(const CoursePlan& plan);

/// A plan made ready to play on. Immutable, so every round and thread may share one.
class Course {
 public:
  Course(std::string id, CoursePlan plan);

  const std::string& id() const { return id_; }
  const CoursePlan& plan() const { return plan_; }
  /// The plan's, with a cup at each pin, collars around greens and fairways, and its bunkers dug.
  const std::shared_ptr<const physics::Landscape>& landscape() const { return landscape_; }

  /// Null if there is none of that number.
  const Hole* hole(int number) const;
  int par() const;

  physics::Vec3 on_ground(physics::Point point) const { return landscape_->terrain().at({point.x, 0, point.z}).point; }
  physics::Surface surface_at(physics::Point point) const {
    return landscape_->surface_at(point).value_or(plan_.surface);
  }
  bool in_bounds(physics::Point point) const;

 private:
  std::string id_;
  CoursePlan plan_;
  std::shared_ptr<const physics::Landscape> landscape_;
};

}  // namespace loftwire::golf
