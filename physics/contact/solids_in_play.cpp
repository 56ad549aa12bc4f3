#include "solids_in_play.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "../maths/hermite.hpp"
#include "../maths/rigid.hpp"

namespace loftwire::physics {
namespace {

// All of these are estimates.
constexpr Material bark{0.5, 0.4};
constexpr Material limb{0.3, 0.4, 0.9};
constexpr Material twig{-0.7, 0.2, 0.85};
constexpr Material masonry{0.7, 0.3};
constexpr Material roofing{0.4, 0.5, 0.7};
constexpr Material steel{0.65, 0.2};
constexpr double limb_share = 0.2;  // of the things that a ball meets in a crown

// A gale can keep a ball rattling against a wall. After this many hits it stays where it is.
constexpr int max_hits = 400;

// A path is taken for straight where it is this near to it. A ball leaves a hit as far clear of the thing.
constexpr double straight_m = 1e-3;
constexpr double straight_in_crown_m = 0.05;

Material material_of(const Solid& solid) {
  if (solid.kind == EventKind::building) return solid.form == Solid::Form::roof ? roofing : masonry;
  if (solid.kind == EventKind::flagstick) return flagstick_material;
  return solid.kind == EventKind::post ? steel : bark;
}

// A piece of the path of the ball's centre, as a Bézier cubic, which stays among its four points.
struct Arc {
  std::array<Vec3, 4> points;
  double start_s;
  double end_s;

  static Arc of(const Motion& from, const Motion& to, double h, double radius_m) {
    const Vec3 start = from.pos + Vec3{0, radius_m, 0};
    const Vec3 end = to.pos + Vec3{0, radius_m, 0};
    return {{start, start + h / 3 * from.vel, end - h / 3 * to.vel, end}, 0, h};
  }

  Vec3 way() const { return points[3] - points[0]; }
  Box box() const { return Box::around(points[0], points[3]).with(points[1]).with(points[2]); }

  // Whether the ball is always this near to one that goes straight at an even pace.
  bool is_straight(double within_m) const {
    const Vec3 early = points[1] - (points[0] + 1.0 / 3 * way());
    const Vec3 late = points[2] - (points[0] + 2.0 / 3 * way());
    return std::max(dot(early, early), dot(late, late)) <= within_m * within_m;
  }

  // De Casteljau's construction.
  std::array<Arc, 2> halves() const {
    const auto& [a, b, c, d] = points;
    const Vec3 early = 0.25 * (a + 2.0 * b + c);
    const Vec3 late = 0.25 * (b + 2.0 * c + d);
    const Vec3 middle = 0.5 * (early + late);
    const double middle_s = (start_s + end_s) / 2;
    return {
        {{{a, 0.5 * (a + b), early, middle}, start_s, middle_s}, {{middle, late, 0.5 * (c + d), d}, middle_s, end_s}}};
  }
};

// Offers `meets` the straight pieces of an arc that pass near a solid, in order, until it returns true.
template <typename Meets>
bool sweep(const Arc& arc, const Solid& solid, double radius_m, const Meets& meets, int depth = 0) {
  if (!arc.box().meets(solid.box.grown(radius_m))) return false;
  const double within_m = solid.form == Solid::Form::crown ? straight_in_crown_m : straight_m;
  // Each halving makes a piece four times as straight, so this is deeper than any step needs.
  if (depth == 16 || arc.is_straight(within_m)) return meets(arc);
  const std::array<Arc, 2> halves = arc.halves();
  return sweep(halves[0], solid, radius_m, meets, depth + 1) || sweep(halves[1], solid, radius_m, meets, depth + 1);
}

// SplitMix64's finaliser.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

}  // namespace

SolidsInPlay::SolidsInPlay(const Conditions& conditions, const Stance& stance, const Integrator& integrator)
    : conditions_(conditions), stance_(stance), radius_m_(conditions.ball->radius_m) {
  if (!integrator.solids) return;
  const Landscape& landscape = *conditions.landscape;
  index_ = landscape.solids();
  if (conditions.solid_posts) {
    for (const Net& net : conditions.nets) {
      for (const Post& post : posts_of(net, landscape.terrain())) {
        frames_.push_back(Solid::bar(EventKind::post, post.from, post.to, post.radius_m));
      }
    }
  }
  if (empty()) return;
  flagsticks_ = landscape.plan().flagsticks && integrator.cups && !conditions.ball->inflated &&
                landscape.surface_at({stance.x, stance.z}) != Surface::green;
  const Vec3 centre = landscape.terrain().at({stance.x, 0, stance.z}).point + Vec3{0, radius_m_, 0};
  each_near({centre, centre}, [&](const Solid& solid) {
    if (solid.encloses(centre)) around_start_.push_back(&solid);
  });
}

// The numbers are rounded, so that the last bits, which differ between platforms, do not count.
void SolidsInPlay::draw_luck_for(const Launch& launch) {
  if (index_ == nullptr) return;
  luck_ = static_cast<std::uint64_t>(conditions_.wind.seed);
  for (const double number :
       {launch.speed_mps, launch.vla_deg, launch.hla_deg + stance_.aim_deg, stance_.x, stance_.z}) {
    luck_ = scrambled(luck_ + static_cast<std::uint64_t>(static_cast<std::int64_t>(number * 997.3)));
  }
}

double SolidsInPlay::draw() {
  luck_ += 0x9E3779B97F4A7C15U;
  return (static_cast<double>(scrambled(luck_) >> 12U) + 0.5) * 0x1p-52;
}

bool SolidsInPlay::is_in_play(const Solid& solid) const {
  if (solid.kind == EventKind::flagstick && !(flagsticks_ && is_in_set(solid.pin_sets, conditions_.pin_set)))
    return false;
  return std::ranges::none_of(around_start_, [&](const Solid* around) {
    return around == &solid || (solid.outline != nullptr && solid.outline == around->outline);
  });
}

template <typename Visit>
void SolidsInPlay::each_near(const Box& box, Visit visit) const {
  const Box reach = box.grown(radius_m_);
  const auto offer = [&](const Solid& solid) {
    if (is_in_play(solid)) visit(solid);
  };
  if (index_ != nullptr) index_->each_in(reach, offer);
  for (const Solid& bar : frames_) {
    if (bar.box.meets(reach)) offer(bar);
  }
}

// In a crown, the chance of going a way L and meeting nothing is exp(−L/λ), with λ the mean free path.
std::optional<Hit> SolidsInPlay::first_hit(const Motion& from, const Motion& to, double h) {
  const Arc step = Arc::of(from, to, h, radius_m_);
  std::optional<Hit> first;
  const auto is_sooner = [&](double t) { return !first || t < first->t; };
  const auto meets_branch = [&](const Solid& crown, const Arc& arc) {
    const std::optional<Passage> passage = passage_through(crown, arc.points[0], arc.points[3]);
    if (!passage) return false;
    const double share = passage->enter - crown.size_m * std::log(draw()) / length(arc.way());
    if (share > passage->leave) return false;
    const double t = std::lerp(arc.start_s, arc.end_s, share);
    if (is_sooner(t)) first = hit_in_crown(t, arc.way());
    return true;
  };
  const auto meets_surface = [&](const Solid& solid, const Arc& arc) {
    const std::optional<Touch> touch = first_touch(solid, arc.points[0], arc.points[3], radius_m_);
    if (!touch) return false;
    const double t = std::lerp(arc.start_s, arc.end_s, touch->share);
    const Vec3 centre = arc.points[0] + touch->share * arc.way() + (touch->depth_m + straight_m) * touch->normal;
    if (is_sooner(t)) first = {t, centre - Vec3{0, radius_m_, 0}, touch->normal, solid.kind, material_of(solid)};
    return true;
  };
  bool in_crown = false;
  each_near(step.box(), [&](const Solid& solid) {
    const bool is_crown = solid.form == Solid::Form::crown;
    const double before_s = first ? first->t : 2 * h;
    sweep(step, solid, radius_m_,
          [&](const Arc& arc) { return is_crown ? meets_branch(solid, arc) : meets_surface(solid, arc); });
    if (first && first->t < before_s) in_crown = is_crown;
  });
  // The straight pieces in a crown are too rough to place the ball by, since a trunk may be right beside it.
  if (first && in_crown) first->pos = Hermite(from.pos, from.vel, to.pos, to.vel, h).value(first->t);
  return first;
}

bool SolidsInPlay::may_hit(const Motion& from, const Motion& to, double h) const {
  const Arc step = Arc::of(from, to, h, radius_m_);
  bool near_enough = false;
  each_near(step.box(), [&](const Solid& solid) {
    near_enough = near_enough || sweep(step, solid, radius_m_, [&](const Arc& arc) {
                    return solid.form == Solid::Form::crown
                               ? passage_through(solid, arc.points[0], arc.points[3]).has_value()
                               : first_touch(solid, arc.points[0], arc.points[3], radius_m_).has_value();
                  });
  });
  return near_enough;
}

bool SolidsInPlay::any_near(const Box& box) const {
  bool found = false;
  each_near(box.grown(2 * radius_m_), [&](const Solid& /*solid*/) { found = true; });
  return found;
}

// A branch is a cylinder across the path, at any angle. The ball meets it anywhere from dead centre to its edge.
Hit SolidsInPlay::hit_in_crown(double t, Vec3 way) {
  const Vec3 ahead = direction(way);
  const Vec3 across = direction(cross(ahead, std::abs(ahead.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0}));
  const double angle = 2 * std::numbers::pi * draw();
  const double off_centre = draw();
  const Vec3 aside = std::cos(angle) * across + std::sin(angle) * cross(ahead, across);
  const bool is_limb = draw() < limb_share;
  return {.t = t,
          .normal = off_centre * aside - std::sqrt(1 - off_centre * off_centre) * ahead,
          .kind = is_limb ? EventKind::trunk : EventKind::leaves,
          .material = is_limb ? limb : twig};
}

void SolidsInPlay::record(const BallState& ball, const Hit& hit, Phase phase, Recorder& recorder) {
  ++hits_;
  recorder.knot(ball, phase);
  if (-dot(ball.vel, hit.normal) > worth_telling_mps) recorder.impact(ball, hit.kind);
}

BallState SolidsInPlay::rebound(const BallState& ball, const Hit& hit, Phase phase, Recorder& recorder) {
  constexpr double settling_mps = 0.4;
  BallState arriving = ball;
  arriving.pos = hit.pos;
  arriving.pos.y = std::max(hit.pos.y, conditions_.landscape->terrain().at(hit.pos).point.y);
  record(arriving, hit, phase, recorder);
  const auto [restitution, friction, kept] = hit.material;
  const BallState leaving = off_rigid(arriving, hit.normal, restitution, friction, radius_m_);
  holds_ball_ = hits_ >= max_hits || (hit.normal.y == 1 && length(leaving.vel) < settling_mps);
  const double share = holds_ball_ ? 0 : kept;
  return {leaving.t, leaving.pos, share * leaving.vel, share * leaving.spin};
}

bool SolidsInPlay::rolls_on_after(const BallState& ball, const Hit& hit, Recorder& recorder) {
  constexpr double resting_mps = 0.15;
  record(ball, hit, Phase::roll, recorder);
  return hits_ < max_hits && length(ball.vel) > resting_mps;
}

}  // namespace loftwire::physics
