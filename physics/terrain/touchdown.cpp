#include "touchdown.hpp"

#include <algorithm>
#include <cmath>

namespace loftwire::physics {
namespace {

Clearance clearance_at(const Hermite<Vec3>& path, double t, const Terrain& terrain) {
  return clearance(path.value(t), path.rate(t), terrain);
}

// The velocity is a quadratic in time, so it stays among its three Bézier control points.
double top_speed(const Hermite<Vec3>& path) {
  return std::max({length(path.c1), length(path.c1 + path.span * path.c2), length(path.rate(path.span))});
}

// Newton's method takes a touch on the cubic that stands in for the ground to one on the ground itself.
double on_true_ground(const Hermite<Vec3>& path, const Terrain& terrain, double t, double earliest, double latest) {
  for (int i = 0; i < 2; ++i) {
    const Clearance gap = clearance_at(path, t, terrain);
    if (gap.rate >= 0) break;
    t = std::clamp(t - gap.height / gap.rate, earliest, latest);
  }
  return t;
}

}  // namespace

// A ball at height c cannot reach ground of slope at most m in less than c/(|v|·√(1 + m²)), so that much of the path is
// passed over. Closer in, it is searched in pieces too short to hide a hill.
std::optional<double> touchdown_on_curve(const Hermite<Vec3>& path, const Terrain& terrain) {
  const double speed = top_speed(path);
  const double closing = speed * std::sqrt(1 + terrain.max_slope() * terrain.max_slope());
  Clearance from = clearance_at(path, 0, terrain);
  // A ball that leaves along the ground must not be caught by rounding.
  if (from.height == 0) from.rate = std::max(from.rate, 0.0);
  for (double start = 0; start < path.span;) {
    const double clear_until = start + from.height / closing;
    if (clear_until > path.span) break;
    const double end = std::min(path.span, std::max(clear_until, start + terrain.detail_m() / speed));
    const Clearance to = clearance_at(path, end, terrain);
    if (const auto t = first_descent({from.height, from.rate, to.height, to.rate, end - start})) {
      return on_true_ground(path, terrain, start + *t, start, end);
    }
    from = to;
    start = end;
  }
  return std::nullopt;
}

}  // namespace loftwire::physics
