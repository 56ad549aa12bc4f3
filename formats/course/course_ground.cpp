#include "formats/course/course_ground.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/course/course_scenery.hpp"
#include "formats/json/landscape.hpp"
#include "golf/course/outline.hpp"

namespace loftwire::formats {
namespace {

constexpr std::size_t max_landforms = 2000;
constexpr std::size_t max_woods = 2000;
constexpr std::size_t max_line_points = 256;
constexpr double max_landform_m = 2000;  // across
constexpr double max_landform_rise_m = 200;
constexpr double max_baked_pixels = 4e6;
constexpr double max_baking_work = 1e8;
constexpr double baked_margin_m = 60;

enum class LandformKind : std::uint8_t { mound, ridge, undulation, shelf, pad };
constexpr std::array<std::string_view, 5> landform_names{"mound", "ridge", "undulation", "shelf", "pad"};

// A list whose items choose their own forms.
template <typename Read>
void add_objects(JsonBinder& binder, const std::string& key, std::size_t most, Read read_one) {
  const auto read = [=](const Json& list) {
    if (!list.is_array() || list.size() > most) return false;
    for (std::size_t i = 0; i < list.size(); ++i) within(fmt::format("{}[{}]", key, i), [&] { read_one(list[i]); });
    return true;
  };
  binder.custom(key, fmt::format("a list of up to {} objects", most), read, nullptr);
}

bool read_strip(const Json& json, std::vector<golf::StripPoint>& strip) {
  if (!json.is_array() || json.size() < 2 || json.size() > max_line_points) return false;
  const auto fits = [](const Json& item) {
    return item.is_number() && std::abs(item.get<double>()) <= physics::limits::max_place_m;
  };
  for (const Json& item : json) {
    if (!item.is_array() || item.size() != 3 || !std::all_of(item.begin(), item.end(), fits)) return false;
    const golf::StripPoint point{{item[0].get<double>(), item[1].get<double>()}, item[2].get<double>()};
    if (point.width_m <= 0 || (!strip.empty() && distance(point.place, strip.back().place) < 0.01)) return false;
    strip.push_back(point);
  }
  return true;
}

golf::Ridge read_ridge(JsonBinder binder, const Json& json, LandformKind kind) {
  golf::Ridge ridge;
  if (kind == LandformKind::mound) {
    add_point(binder, "centre", ridge.line.emplace_back()).required();
  } else {
    add_points(binder, "line", ridge.line, 2, max_line_points).required();
  }
  binder.number("radius_m", ridge.radius_m, 1, max_landform_m).required();
  binder.number("height_m", ridge.height_m, -max_landform_rise_m, max_landform_rise_m).required().read(json);
  return ridge;
}

golf::Undulation read_undulation(JsonBinder binder, const Json& json) {
  golf::Undulation undulation;
  binder.number("length_m", undulation.length_m, 4, max_landform_m);
  binder.number("height_m", undulation.height_m, 0, max_landform_rise_m);
  binder.integer("seed", undulation.seed, 0, std::numeric_limits<int>::max()).read(json);
  return undulation;
}

}  // namespace

void CourseGround::add_fields(JsonBinder& binder) {
  add_objects(binder, "areas", max_areas, [this](const Json& json) { read_area(json); });
  add_landforms(binder, landforms_, nullptr);
  add_objects(binder, "woods", max_woods, [this](const Json& json) {
    golf::Wood& wood = woods_.emplace_back();
    JsonBinder fields;
    add_wood_fields(fields, wood);
    wood.shape = read_with_shape(fields, json);
  });
  binder.number("grid_m", grid_m_, 0.25, 20);
}

void CourseGround::read_area(const Json& json) {
  physics::Area area;
  JsonBinder binder;
  binder.choice("surface", area.surface, physics::surface_names).required().ignore("landforms");
  area.shape = read_with_shape(binder, json);
  JsonBinder shaping;
  add_landforms(shaping, area_landforms_, &area.shape);
  shaping.read_only("landforms", json);
  areas_.push_back(std::move(area));
}

void CourseGround::add_landforms(JsonBinder& binder, std::vector<golf::Landform>& landforms,
                                 const physics::Shape* of_area) {
  add_objects(binder, "landforms", max_landforms, [this, &landforms, of_area](const Json& json) {
    if (landforms_.size() + area_landforms_.size() == max_landforms) {
      throw InputError(fmt::format("a course may have {} landforms in all", max_landforms));
    }
    landforms.push_back(read_landform(json, of_area));
  });
}

golf::Landform CourseGround::read_landform(const Json& json, const physics::Shape* of_area) {
  LandformKind kind{};
  JsonBinder binder;
  binder.choice("kind", kind, landform_names).required().read_only("kind", json);
  const auto read_bank = [&](auto& bank) {
    binder.number("raise_m", bank.raise_m, -max_landform_rise_m, max_landform_rise_m);
    binder.number("blend_m", bank.blend_m, 0.1, max_landform_m);
    if (of_area == nullptr) {
      bank.shape = read_with_shape(binder, json);
    } else {
      binder.read(json);
      count_corners(*of_area);
      bank.shape = *of_area;
    }
    return bank;
  };
  if (kind == LandformKind::shelf) {
    golf::Shelf shelf;
    return read_bank(shelf);
  }
  if (kind == LandformKind::pad) {
    golf::Pad pad;
    binder.number("rise_x_pct", pad.tilt.rise_x_pct, -50, 50).number("rise_z_pct", pad.tilt.rise_z_pct, -50, 50);
    return read_bank(pad);
  }
  if (kind == LandformKind::undulation) return read_undulation(binder, json);
  return read_ridge(binder, json, kind);
}

physics::Shape CourseGround::read_with_shape(JsonBinder binder, const Json& json) {
  std::optional<physics::Shape> shape = shape_named_by(json);
  if (json.contains("strip")) {
    std::vector<golf::StripPoint> strip;
    const std::string takes =
        fmt::format("a list of 2 to {} points [x, z, width] in metres, each apart from the last", max_line_points);
    binder
        .custom(
            "strip", takes, [&](const Json& list) { return read_strip(list, strip); }, nullptr)
        .read(json);
    shape = physics::Polygon{golf::strip_outline(strip)};
  } else if (shape) {
    bool smooth = false;
    auto* polygon = std::get_if<physics::Polygon>(&*shape);
    add_shape(binder, *shape);
    if (polygon != nullptr) binder.flag("smooth", smooth);
    binder.read(json);
    if (polygon != nullptr && smooth) {
      count_corners(*shape);  // before they multiply
      polygon->outline = golf::smoothed(polygon->outline);
      std::ranges::transform(polygon->holes, polygon->holes.begin(), golf::smoothed);
    }
  } else {
    throw InputError("it needs a shape: centre and radius_m, or from and to, or an outline, or a strip");
  }
  count_corners(*shape);
  return std::move(*shape);
}

void CourseGround::count_corners(const physics::Shape& shape) {
  if (const auto* polygon = std::get_if<physics::Polygon>(&shape)) corners_ += golf::corners_in(*polygon);
  if (corners_ > course_limits::max_corners) {
    throw InputError(fmt::format("the outlines up to here have more than {} corners", course_limits::max_corners));
  }
}

void CourseGround::plant(golf::CoursePlan& plan) const {
  if (woods_.empty()) return;
  golf::Planter planter(plan);
  for (const golf::Wood& wood : woods_) {
    if (planter.plant(wood)) continue;
    throw InputError(fmt::format("the woods are too large, or come to {} trees; raise spacing_m, or make them smaller",
                                 physics::limits::max_trees));
  }
}

physics::TerrainPlan CourseGround::shaped(const physics::TerrainPlan& base, const physics::Bounds& extent) const {
  golf::Earthworks works{landforms_, physics::grown(extent, baked_margin_m), grid_m_};
  works.landforms.insert(works.landforms.end(), area_landforms_.begin(), area_landforms_.end());
  if (works.landforms.empty()) return base;
  // On whole steps from the origin, so that a change to one corner of a course moves no pixel elsewhere.
  physics::Point& corner = works.extent.low;
  corner = grid_m_ * physics::Point{std::floor(corner.x / grid_m_), std::floor(corner.z / grid_m_)};
  const physics::Point size = works.extent.high - corner;
  if (const double side = std::max(size.x, size.z) / grid_m_; side >= physics::limits::max_grid_pixels) {
    throw InputError(fmt::format("the landforms need a grid {:.0f} heights long, and the limit is {}; raise grid_m",
                                 side + 1, physics::limits::max_grid_pixels));
  }
  if (const double pixels = pixels_of(works); pixels > max_baked_pixels) {
    throw InputError(fmt::format("the landforms need a grid of {:.0f} heights, and the limit is {:.0f}; raise grid_m",
                                 pixels, max_baked_pixels));
  }
  if (const double work = work_of(works); work > max_baking_work) {
    throw InputError(fmt::format("the landforms are {:.1f} times too much work; raise grid_m, or use fewer or smaller",
                                 work / max_baking_work));
  }
  return bake(base, works);
}

}  // namespace loftwire::formats
