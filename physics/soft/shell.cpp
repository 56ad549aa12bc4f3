#include "shell.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "../contact/bounce.hpp"
#include "../units.hpp"
#include "truncated_icosahedron.hpp"

namespace loftwire::physics {
namespace {

// The stiffness of each edge, for each metre of radius. At 0.8 bar it stretches by about 5%. More needs shorter steps.
constexpr double casing_pa = 1.5e6;
constexpr double casing_lag_s = 1e-5;  // τ of its ties.
// The rate at which the casing's own friction stills any flexing. A soft ball flexes more, and so bounces lower.
constexpr double flexing_per_s = 250;
// The polyhedron through corners this many radii out has the volume of the sphere.
constexpr double corner_radii = 1.0486;

constexpr double shell_frame_s = 1e-3;

bool is_side_of_pentagon(const Polyhedron& shape, std::uint16_t from, std::uint16_t to) {
  return std::ranges::any_of(shape.faces, [&](const Face& face) {
    return face.size() == 5 && std::ranges::count(face, from) + std::ranges::count(face, to) == 2;
  });
}

// The tension in each edge that balances the gas, in a shape of radius 1 at a pressure of 1. Every corner is alike: the
// gas pushes it with f, two sides of a pentagon pull along a, and one other edge along b, all in one plane. So
//   T₅·a + T₆·b = −f
std::vector<double> unit_tensions() {
  const Polyhedron& shape = truncated_icosahedron();
  SpringBody gas{.pos = shape.corners, .faces = shape.faces};
  gas.vel.resize(gas.pos.size());
  gas.per_kg.resize(gas.pos.size());
  gas.gas_j = gas.volume();
  gas.accelerate(0);
  Vec3 a;
  Vec3 b;
  for (const auto& [from, to] : shape.edges) {
    Vec3& sum = is_side_of_pentagon(shape, from, to) ? a : b;
    if (from == 0) sum = sum + direction(shape.corners[to] - shape.corners[0]);
  }
  const Vec3 plane = cross(a, b);
  std::vector<double> tensions;
  for (const auto& [from, to] : shape.edges) {
    const Vec3 part = is_side_of_pentagon(shape, from, to) ? cross(b, gas.force[0]) : cross(gas.force[0], a);
    tensions.push_back(dot(part, plane) / dot(plane, plane));
  }
  return tensions;
}

// A body about the origin, with ties that the pressure stretches to just the ball's size.
SpringBody inflated_body(const BallProfile& profile, double pressure_pa) {
  static const std::vector<double> tensions = unit_tensions();
  const Polyhedron& shape = truncated_icosahedron();
  const double reach_m = corner_radii * profile.radius_m;
  // In proportion to its size, so that a ball of any size is stretched alike.
  const double stiffness = casing_pa * profile.radius_m;
  SpringBody body{.lag_s = casing_lag_s, .faces = shape.faces};
  for (const Vec3 corner : shape.corners) body.pos.push_back(reach_m * corner);
  body.vel.resize(body.pos.size());
  body.per_kg.assign(body.pos.size(), static_cast<double>(body.pos.size()) / profile.mass_kg);
  body.gas_j = pressure_pa * body.volume();
  for (std::size_t i = 0; i < shape.edges.size(); ++i) {
    const auto [from, to] = shape.edges[i];
    const double stretch_m = pressure_pa * reach_m * reach_m * tensions[i] / stiffness;
    body.ties.push_back({from, to, length(body.pos[to] - body.pos[from]) - stretch_m, stiffness});
  }
  return body;
}

// Turf yields to a ball like a dashpot b under its spring k = 2π·R·p. Such a pair gives back
//   e = exp(−π·ζ/√(1 − ζ²))      ζ = √(k·m)/2b
// so b is what makes each surface as much deader than the hardest as it is for the rigid ball. This returns 1/b.
double yield_per_n_s(const Turf& turf, double approach_mps, const Conditions& conditions) {
  const BallProfile& ball = *conditions.ball;
  const double kept = std::clamp(impact::restitution(approach_mps, turf) / ball.turf.max_restitution, 0.01, 1.0);
  const double zeta = -std::log(kept) / std::hypot(std::numbers::pi, std::log(kept));
  const double spring = 2 * std::numbers::pi * ball.radius_m * conditions.pressure_bar * units::bar;
  return 2 * zeta / std::sqrt(spring * ball.mass_kg);
}

}  // namespace

Shell::Shell(const BallProfile& profile, double pressure_bar, const BallState& ball, const Pad& pad)
    : body_(inflated_body(profile, pressure_bar * units::bar)),
      radius_m_(profile.radius_m),
      t_(ball.t),
      longest_step_s_(0.9 * body_.stable_step()),
      film_{.t = ball.t, .pos = pad.point, .normal = pad.normal, .faces = body_.faces} {
  const Vec3 along = tangential(ball.vel, pad.normal);
  const Vec3 anyway = tangential(std::abs(pad.normal.x) < 0.9 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, pad.normal);
  const Vec3 forward = direction(length(along) > 1e-6 ? along : anyway);
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    const Vec3 own = body_.pos[i];
    const Vec3 arm = film_.rest.emplace_back(own.x * forward + own.y * pad.normal + own.z * cross(forward, pad.normal));
    body_.pos[i] = ball.pos + Vec3{0, radius_m_, 0} + arm;
    body_.vel[i] = ball.vel + cross(ball.spin, arm);
  }
  film_.add_frame(t_, body_.pos, centre());
}

bool Shell::suits(const Conditions& conditions, double approach_mps) {
  constexpr double slowest_mps = 2;
  constexpr double fastest_mps = 45;
  return conditions.has_soft_shell() && approach_mps > slowest_mps && approach_mps < fastest_mps;
}

bool Shell::step(Pad& pad, double h) {
  const BallState rigid = ball();
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    const Vec3 carried = rigid.vel + cross(rigid.spin, body_.pos[i] - rigid.pos - Vec3{0, radius_m_, 0});
    body_.vel[i] = body_.vel[i] + h * flexing_per_s * (carried - body_.vel[i]);
  }
  body_.accelerate(h);
  bool pressed = false;
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    const double per_kg = body_.per_kg[i];
    const Vec3 impulse = pad.stop(pad.gap_to(body_.pos[i]), body_.vel[i], per_kg, per_kg, h);
    body_.vel[i] = body_.vel[i] + per_kg * impulse;
    pressed = pressed || impulse != Vec3{};
  }
  body_.move(h);
  t_ += h;
  if (t_ >= film_.t + shell_frame_s * static_cast<double>(film_.frames.size()))
    film_.add_frame(t_, body_.pos, centre());
  return pressed;
}

Vec3 Shell::centre() const {
  Vec3 sum;
  for (const Vec3 point : body_.pos) sum = sum + point;
  return sum / static_cast<double>(body_.pos.size());
}

// Points spread evenly round a centre turn at   ω = Σ r × v / (⅔·Σ r²)
BallState Shell::ball() const {
  const Vec3 middle = centre();
  Vec3 vel;
  Vec3 turning;
  double spread = 0;
  for (std::size_t i = 0; i < body_.pos.size(); ++i) {
    const Vec3 arm = body_.pos[i] - middle;
    vel = vel + body_.vel[i];
    turning = turning + cross(arm, body_.vel[i]);
    spread += dot(arm, arm);
  }
  return {t_, middle - Vec3{0, radius_m_, 0}, vel / static_cast<double>(body_.pos.size()), 1.5 / spread * turning};
}

Film Shell::film(Film::Kind kind) && {
  film_.kind = kind;
  return std::move(film_);
}

std::optional<BallState> bounce_on_shell(const BallState& ball, const Footing& footing, const Conditions& conditions,
                                         double step_share, Recorder& recorder) {
  constexpr double longest_contact_s = 0.06;
  constexpr double sod_kg = 0.05;  // The turf that moves with the ball.
  constexpr double parted_s = 1e-3;
  const double approach_mps = -dot(ball.vel, footing.normal);
  if (!Shell::suits(conditions, approach_mps)) return std::nullopt;

  const BallProfile& profile = *conditions.ball;
  // On a slope the sphere touches beside its lowest point.
  const Vec3 touch = ball.pos + profile.radius_m * (Vec3{0, 1, 0} - footing.normal);
  Pad pad{.point = touch, .normal = footing.normal, .friction = footing.turf.friction};
  Shell shell(profile, conditions.pressure_bar, ball, pad);
  const double h = step_share * shell.longest_step();
  const double yield = yield_per_n_s(footing.turf, approach_mps, conditions);
  // A step of the sod and its dashpot by backward Euler is a step of a heavier sod that starts slower.
  pad.per_kg = yield / (sod_kg * yield + h);
  for (double since_s = 0, pressed_s = 0; since_s < pressed_s + parted_s || dot(shell.ball().vel, pad.normal) < 0;
       since_s += h) {
    if (since_s > longest_contact_s) return std::nullopt;
    pad.vel = sod_kg * pad.per_kg * pad.vel;
    if (shell.step(pad, h)) pressed_s = since_s;
    pad.point = pad.point + h * pad.vel;
  }

  // It leaves from the ground itself, as fast as it would pass that level.
  BallState leaving = shell.ball();
  const double above_m = dot(leaving.pos - ball.pos, footing.normal);
  const double rise_squared =
      std::pow(dot(leaving.vel, footing.normal), 2) - 2 * dot(gravity, footing.normal) * above_m;
  leaving.pos = leaving.pos - above_m * footing.normal;
  leaving.vel = tangential(leaving.vel, footing.normal) + std::sqrt(std::max(0.0, rise_squared)) * footing.normal;
  recorder.film(std::move(shell).film(Film::Kind::shell_on_ground));
  return leaving;
}

}  // namespace loftwire::physics
