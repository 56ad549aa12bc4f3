#pragma once

#include <cmath>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/read_course.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {

/// Writes GeoJSON from metres east and north of a place.
struct Sketch {
  double longitude = 10;
  double latitude = 45;
  Json features = Json::array();

  // The lengths of a degree on WGS 84, by their series rather than by the code under test.
  Json position(physics::Point at) const {
    const double phi = latitude * physics::units::degree;
    const double east_m = 111412.84 * std::cos(phi) - 93.5 * std::cos(3 * phi);
    const double north_m = 111132.92 - 559.82 * std::cos(2 * phi) + 1.175 * std::cos(4 * phi);
    return Json::array({std::remainder(longitude + at.x / east_m, 360), latitude + at.z / north_m});
  }

  Json positions(const std::vector<physics::Point>& points) const {
    Json list = Json::array();
    for (const physics::Point point : points) list.push_back(position(point));
    return list;
  }

  Json ring(physics::Point middle, double half_x, double half_z) const {
    const auto [x, z] = middle;
    const physics::Point first{x - half_x, z - half_z};
    return positions({first, {x + half_x, z - half_z}, {x + half_x, z + half_z}, {x - half_x, z + half_z}, first});
  }

  Sketch& add(const Json& tags, const std::string& type, const Json& coordinates) {
    features.push_back(
        {{"type", "Feature"}, {"properties", tags}, {"geometry", {{"type", type}, {"coordinates", coordinates}}}});
    return *this;
  }
  Sketch& box(const Json& tags, physics::Point middle, double half_x, double half_z) {
    return add(tags, "Polygon", Json::array({ring(middle, half_x, half_z)}));
  }
  Sketch& square(const std::string& golf, physics::Point middle, double half) {
    return box({{"golf", golf}}, middle, half, half);
  }
  Sketch& line(Json tags, const std::vector<physics::Point>& points) {
    tags["golf"] = "hole";
    return add(tags, "LineString", positions(points));
  }
  /// A line, with its tee and green.
  Sketch& hole(const Json& tags, physics::Point tee, physics::Point green) {
    return line(tags, {tee, green}).square("tee", tee, 4).square("green", green, 12);
  }
  /// Holes of `length_m` that go up and down, each 70 m east of the last.
  Sketch& loop(int count, physics::Point from, double length_m, const std::string& prefix = "",
               Json tags = Json::object()) {
    for (int i = 0; i < count; ++i) {
      tags["ref"] = prefix + std::to_string(i + 1);
      hole(tags, from + physics::Point{70.0 * i, i % 2 * length_m},
           from + physics::Point{70.0 * i, (1 - i % 2) * length_m});
    }
    return *this;
  }

  Json json() const { return {{"type", "FeatureCollection"}, {"features", features}}; }
  CourseReading read(const std::string& pick = "") const { return read_course(json().dump(), {.pick = pick}); }
};

/// Empty if it is accepted.
inline std::string course_refusal(const std::string& text, const CourseOptions& options = {}) {
  try {
    read_course(text, options);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

inline auto warns(const std::string& words) { return testing::Contains(testing::HasSubstr(words)); }
inline double hole_length(const golf::Hole& hole) { return length_of(hole, hole.tees.front()); }

/// The place that is so far east and north of the first hole's back tee.
inline physics::Point from_first_tee(const golf::CoursePlan& plan, double east_m, double north_m) {
  return plan.holes[0].tees[0].place + physics::Point{east_m, -north_m};
}

}  // namespace loftwire::formats
