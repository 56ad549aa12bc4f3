#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "../trajectory.hpp"
#include "shape.hpp"

namespace loftwire::physics {

/// The least box along the axes around something.
struct Box {
  Vec3 low;
  Vec3 high;

  static Box around(Vec3 a, Vec3 b) { return Box{a, a}.with(b); }

  Box with(Vec3 point) const {
    return {{std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)},
            {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)}};
  }
  Box grown(double margin_m) const {
    const Vec3 margin{margin_m, margin_m, margin_m};
    return {low - margin, high + margin};
  }
  bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z &&
           low.y <= other.high.y && other.low.y <= high.y;
  }
};

/// How something takes a ball.
struct Material {
  double restitution = 0;  ///< Negative for a thing that gives way, and so takes only part of the speed into it.
  double friction = 0;
  double kept = 1;  ///< The share of speed and spin that is left after that, for leaves and a rough roof.
};

/// A thin stick that bends, and deadens a ball.
inline constexpr Material flagstick_material{0.08, 0.1};

/// A gentler touch is not recorded as an event.
inline constexpr double worth_telling_mps = 0.3;

/// One simple piece of a tree, a building, a flagstick or a net's frame.
struct Solid {
  enum class Form : std::uint8_t {
    bar,    ///< All within `size_m` of the line from `a` to `b`.
    wall,   ///< Hangs down from the level line from `a` to `b`.
    roof,   ///< `outline`, at the height of `a`.
    crown,  ///< An ellipsoid about `a` with the radii `b`. `size_m` is the mean free path in it.
  };

  Form form = Form::bar;
  EventKind kind = EventKind::trunk;  ///< What it is, and so what is told of a ball that hits it.
  std::uint8_t pin_sets = 0;          ///< Those of a flagstick's cup.
  Vec3 a;
  Vec3 b;
  double size_m = 0;
  const Ring* outline = nullptr;  ///< That of the building, for its walls as well as its roof.
  Box box;

  static Solid bar(EventKind kind, Vec3 from, Vec3 to, double radius_m) {
    return {.kind = kind, .a = from, .b = to, .size_m = radius_m, .box = Box::around(from, to).grown(radius_m)};
  }

  /// Whether a point is inside a bar, or under a roof.
  bool encloses(Vec3 point) const;
};

/// Where a ball that moves in a straight line first touches something.
struct Touch {
  double share = 0;    ///< Of its way.
  Vec3 normal;         ///< A unit vector, towards the ball.
  double depth_m = 0;  ///< How far it had sunk in already, if it touches at the very start.
};

/// For the centre of a ball, and any solid but a crown. A ball that touches it and moves away does not meet it.
std::optional<Touch> first_touch(const Solid& solid, Vec3 from, Vec3 to, double radius_m);

/// The part of a straight way that lies in a crown, in shares of that way.
struct Passage {
  double enter = 0;
  double leave = 0;
};
std::optional<Passage> passage_through(const Solid& crown, Vec3 from, Vec3 to);

}  // namespace loftwire::physics
