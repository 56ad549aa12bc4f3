#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "physics/net/net.hpp"
#include "physics/terrain/landscape.hpp"
#include "physics/trajectory.hpp"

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
  std::optional<int> stroke_index;  ///< 1 for the hole on which a handicap gives the first stroke.
};

/// From the tee, by the bends, to the pin.
std::vector<physics::Point> line_of(const Hole& hole, const Tee& tee);
/// Along that line.
double length_of(const Hole& hole, const Tee& tee);
/// Puts its longest tee first.
void sort_tees(Hole& hole);
/// The place `along_m` from the start of a line, or its end.
physics::Point place_along(const std::vector<physics::Point>& line, double along_m);

/// How far along a line its nearest point to `place` is, and how far `place` is from that.
struct Station {
  double along = 0;
  double aside = 0;  ///< Never negative.
};
Station station_of(const std::vector<physics::Point>& line, physics::Point place);

inline constexpr int newest_course_version = 2;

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
  std::optional<double> altitude_m;
  /// A course of version 1 plays as it always has: with one pin a green, and through flagsticks and posts.
  int version = newest_course_version;
};

/// A ball outside all of the plan's bounds is out. With none, none is.
bool in_bounds(const CoursePlan& plan, physics::Point point);

int par_of(const CoursePlan& plan);

/// The least rectangle around its holes, areas and bounds.
physics::Bounds extent_of(const CoursePlan& plan);

/// A plan made ready to play on. Immutable, so every round and thread may share one.
class Course {
 public:
  Course(std::string id, CoursePlan plan);

  const std::string& id() const { return id_; }
  const CoursePlan& plan() const { return plan_; }
  /// The plan's, with a cup at each pin position, collars around greens and fairways, and its bunkers dug.
  const std::shared_ptr<const physics::Landscape>& landscape() const { return landscape_; }

  /// Null if there is none of that number. Its pin is where that set has it; set 0 is the plan's.
  const Hole* hole(int number, int pin_set = 0) const;
  /// The different places of a hole's pin, by set. A hole with fewer than there are sets counts round again.
  std::vector<physics::Point> pins_of(const Hole& hole) const;
  int par() const { return par_of(plan_); }

  physics::Vec3 on_ground(physics::Point point) const { return landscape_->terrain().at({point.x, 0, point.z}).point; }
  physics::Surface surface_at(physics::Point point) const {
    return landscape_->surface_at(point).value_or(plan_.surface);
  }
  bool in_bounds(physics::Point point) const;
  /// Whether a ball there is inside a building, or within `room_m` of a thing of this kind.
  bool is_beside(physics::EventKind kind, physics::Point point, double room_m) const;

 private:
  std::string id_;
  CoursePlan plan_;
  std::array<std::vector<Hole>, physics::pin_set_count> holes_by_pin_set_;
  std::shared_ptr<const physics::Landscape> landscape_;
};

}  // namespace loftwire::golf
