#pragma once

#include <vector>

#include "base/json_binder.hpp"
#include "golf/course/landform.hpp"
#include "physics/terrain/landscape.hpp"

namespace loftwire::formats {

/// The areas and landforms of a course file, with their curves drawn out as outlines.
class CourseGround {
 public:
  /// Adds `areas`, `landforms` and `grid_m`. This object must outlive the binder.
  void add_fields(JsonBinder& binder);

  const std::vector<physics::Area>& areas() const { return areas_; }

  /// `base` as the landforms leave it, over `extent` and a margin. Throws InputError if that is too much work.
  physics::TerrainPlan shaped(const physics::TerrainPlan& base, const physics::Bounds& extent) const;

 private:
  void read_area(const Json& json);
  golf::Landform read_landform(const Json& json, const physics::Shape* of_area);
  void add_landforms(JsonBinder& binder, std::vector<golf::Landform>& landforms, const physics::Shape* of_area);
  physics::Shape read_with_shape(JsonBinder binder, const Json& json);
  void count_corners(const physics::Shape& shape);

  std::vector<physics::Area> areas_;
  std::vector<golf::Landform> landforms_;
  std::vector<golf::Landform> area_landforms_;  ///< They come after the others, wherever they stand in the file.
  double grid_m_ = 2;
  std::size_t corners_ = 0;
};

}  // namespace loftwire::formats
