#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../maths/vec3.hpp"

namespace loftwire::physics {

/// The points round one face of a closed surface, anticlockwise from outside.
using Face = std::vector<std::uint16_t>;

/// How a net, or the shell of a ball, moved during a shot.
struct Film {
  /// Point i is at origin + rest[i] + scale_m·offsets[3·i …].
  struct Frame {
    double t = 0;
    Vec3 origin;
    double scale_m = 0;
    std::vector<std::int8_t> offsets;
  };

  enum class Kind : std::uint8_t { net, shell_on_ground, shell_on_net };

  Kind kind = Kind::net;
  double t = 0;  ///< Of the first touch.
  Vec3 pos;      ///< Where that was.
  Vec3 normal;   ///< Of what was touched, towards the ball.
  std::vector<Vec3> rest;
  std::vector<Frame> frames;

  std::size_t panel = 0;    ///< A net's place in `panels_of`.
  std::vector<double> u;    ///< A net's points are a grid, row by row, at these shares along its panel
  std::vector<double> v;    ///< and these up it.
  std::vector<Face> faces;  ///< Of a shell.

  void add_frame(double at_t, std::span<const Vec3> points, Vec3 origin = {});
  Vec3 point(const Frame& frame, std::size_t index) const;
};

}  // namespace loftwire::physics
