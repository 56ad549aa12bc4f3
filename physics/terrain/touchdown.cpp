#include "touchdown.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace loftwire::physics {
namespace {

Clearance clearance_at(const Hermite<Vec3>& path, double t, const Terrain& terrain) {
  return clearance(path.value(t), path.rate(t), terrain);
}

// A cubic stays among its four Bézier control points, and its rate among three.
template <std::size_t Count>
std::pair<Vec3, Vec3> box_around(const std::array<Vec3, Count>& points) {
  Vec3 low = points[0];
  Vec3 high = points[0];
  for (const Vec3& point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
  }
  return {low, high};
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

// Over ground of slope at most m, a ball's clearance falls no faster than m·|v level| − vy, so as much of the path as
// that leaves clear is passed over. Closer in, it is searched in pieces too short to hide a hill.
std::optional<double> touchdown_on_curve(const Motion& from, const Motion& to, double h, const Terrain& terrain) {
  const auto [low, high] = box_around<4>({from.pos, from.pos + h / 3 * from.vel, to.pos - h / 3 * to.vel, to.pos});
  const Bounds below{{low.x, low.z}, {high.x, high.z}};
  const Terrain::Envelope ground = terrain.envelope(below);
  if (low.y > ground.top) return std::nullopt;

  const Hermite<Vec3> path(from.pos, from.vel, to.pos, to.vel, h);
  const auto [least, most] = box_around<3>({from.vel, path.c1 + h * path.c2, to.vel});
  const Vec3 fastest{std::max(-least.x, most.x), std::max(-least.y, most.y), std::max(-least.z, most.z)};
  const double closing = ground.slope * length(Vec3{fastest.x, 0, fastest.z}) - least.y;
  // Supplied ground may have cliffs, so none of the path over it is passed over.
  const bool sheer = terrain.is_supplied();
  if (closing < 0 && !sheer) return std::nullopt;

  const double piece_s = terrain.detail_m(below) / length(fastest);
  Clearance before = clearance(from.pos, from.vel, terrain);
  if (sheer && before.height < -1e-3) return 0;
  // A ball that leaves along the ground must not be caught by rounding.
  if (before.height == 0) before.rate = std::max(before.rate, 0.0);
  for (double start = 0; start < h;) {
    // A little short, so that rounding leaves the ball above the ground.
    const double clear_s = before.height > 0 && !sheer ? 0.999 * before.height / closing : 0;
    if (start + clear_s > h) break;
    const double end = std::min(h, start + std::max(clear_s, piece_s));
    const Clearance after = clearance_at(path, end, terrain);
    if (clear_s < piece_s) {
      if (const auto t = first_descent({before.height, before.rate, after.height, after.rate, end - start})) {
        return on_true_ground(path, terrain, start + *t, start, end);
      }
    }
    before = after;
    start = end;
  }
  return std::nullopt;
}

}  // namespace loftwire::physics
