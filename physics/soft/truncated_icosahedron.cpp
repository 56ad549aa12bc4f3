#include "truncated_icosahedron.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace loftwire::physics {
namespace {

constexpr double phi = std::numbers::phi;

// Every choice of signs of each point, with its coordinates turned round in all three ways.
std::vector<Vec3> golden_orbit(std::initializer_list<Vec3> seeds) {
  std::vector<Vec3> points;
  for (const Vec3 seed : seeds) {
    for (unsigned signs = 0; signs < 8; ++signs) {
      const auto sign = [signs](unsigned bit) { return (signs & bit) != 0 ? -1.0 : 1.0; };
      const auto [x, y, z] = Vec3{sign(1) * seed.x, sign(2) * seed.y, sign(4) * seed.z};
      for (const Vec3 point : {Vec3{x, y, z}, Vec3{y, z, x}, Vec3{z, x, y}}) {
        if (std::ranges::find(points, point) == points.end()) points.push_back(point);
      }
    }
  }
  return points;
}

// The corners that lie furthest along a face's normal, in order round it.
Face face_towards(Vec3 outwards, const std::vector<Vec3>& corners) {
  const Vec3 normal = direction(outwards);
  double furthest = 0;
  for (const Vec3 corner : corners) furthest = std::max(furthest, dot(corner, normal));
  Face face;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (dot(corners[i], normal) > furthest - 1e-6) face.push_back(static_cast<std::uint16_t>(i));
  }
  const Vec3 first = tangential(corners[face.front()], normal);
  std::ranges::sort(face, {}, [&](std::uint16_t i) {
    return std::atan2(dot(corners[i], cross(normal, first)), dot(corners[i], first));
  });
  return face;
}

// With these corners every edge is 2 long. The pentagons face the corners of an icosahedron, and the hexagons those of
// a dodecahedron.
Polyhedron build_truncated_icosahedron() {
  Polyhedron shape{.corners = golden_orbit({{0, 1, 3 * phi}, {1, 2 + phi, 2 * phi}, {phi, 2, 2 * phi + 1}})};
  for (const Vec3 outwards : golden_orbit({{0, 1, phi}, {1, 1, 1}, {1 / phi, 0, phi}})) {
    const Face& face = shape.faces.emplace_back(face_towards(outwards, shape.corners));
    // Its neighbour runs along each edge the other way.
    std::uint16_t before = face.back();
    for (const std::uint16_t corner : face) {
      if (before < corner) shape.edges.emplace_back(before, corner);
      before = corner;
    }
  }
  const Vec3 up = direction({1, phi, 0});
  const Vec3 forward = cross(up, {0, 0, 1});
  for (Vec3& corner : shape.corners) corner = direction({dot(corner, forward), dot(corner, up), corner.z});
  return shape;
}

}  // namespace

const Polyhedron& truncated_icosahedron() {
  static const Polyhedron shape = build_truncated_icosahedron();
  return shape;
}

}  // namespace loftwire::physics
