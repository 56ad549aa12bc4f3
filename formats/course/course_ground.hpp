#pragma once

#include <vector>

#include "base/json_binder.hpp"
#include "golf/course/landform.hpp"
#include "golf/course/planter.hpp"
#include "physics/terrain/landscape.hpp"

namespace loftwire::formats {

/// The areas, landforms and woods of a course file, with their curves drawn out as outlines.
class CourseGround {
 public:
  /// Adds `areas`, `landforms`, `woods` and `grid_m`. This object must outlive the binder.
  void add_fields(JsonBinder& binder);

  const std::vector<physics::Area>& areas() const { return areas_; }

  /// `base` as the landforms leave it, over `extent` and a margin. Throws InputError if that is too much work.
  physics::TerrainPlan shaped(const physics::TerrainPlan& base, const physics::Bounds& extent) const;

  /// Adds the trees of its woods. Throws InputError if they are too many.
  void plant(golf::CoursePlan& plan) const;

 private:
  void read_area(const Json& json);
  golf::Landform read_landform(const Json& json, const physics::Shape* of_area);
  void add_landforms(JsonBinder& binder, std::vector<golf::Landform>& landforms, const physics::Shape* of_area);
  physics::Shape read_with_shape(JsonBinder binder, const Json& json);
  void count_corners(const physics::Shape& shape);

  std::vector<physics::Area> areas_;
  std::vector<golf::Landform> landforms_;
  std::vector<golf::Landform> area_landforms_;  ///< They come after the others, wherever they stand in the file.
  std::vector<golf::Wood> woods_;
  double grid_m_ = 2;
  std::size_t corners_ = 0;
};

}  // namespace loftwire::formats
