#include "catch.hpp"

#include <algorithm>
#include <utility>

#include "../contact/bounce.hpp"
#include "../soft/shell.hpp"

// No step brings a ball more than half its radius into a cloth, and each step starts by putting it back out. That makes
// a flat sheet proof against any speed. A cloth that a very hard kick has folded can still whip past the ball, but that
// shows: a ball that went through a frame can only get clear of its cloth by coming back. Such a catch is played again
// with flat sheets.

namespace loftwire::physics {
namespace {

constexpr double look_ahead_m = 0.15;  // Beyond the ball's skin. More allows longer steps, and searches more cells.
constexpr double let_go_m = 0.05;
constexpr double longest_catch_step_s = 0.004;
constexpr double longest_catch_s = 30;  // for a ball that runs along the foot of a net, down an endless slope
constexpr double longest_squash_s = 0.06;
constexpr int max_passes = 12;
constexpr double netting_rolling_resistance = 0.2;
constexpr double sheet_restitution = 0.02;  // about what a cloth gives back

class Catch {
 public:
  Catch(const Caught& start, const Setting& setting, NetsInPlay& nets, Recorder& recorder)
      : setting_(setting),
        nets_(nets),
        recorder_(recorder),
        radius_m_(setting.conditions.ball->radius_m),
        per_kg_(1 / setting.conditions.ball->mass_kg),
        now_(start),
        last_knot_(start.ball),
        last_moved_(start.ball),
        closing_mps_(length(start.ball.vel)) {}

  Caught follow(double hold_until_t) {
    const double give_up_t = ball().t + longest_catch_s;
    while (!sunk_ && (ball().t < hold_until_t || shell_ || !is_clear())) {
      const Caught before = now_;
      step();
      nets_.note_move(before.ball.pos + Vec3{0, radius_m_, 0}, centre());
      record_since(before);
      if (has_stopped() || ball().t > give_up_t) {
        cradled_ = now_.phase != Phase::roll;
        now_.at_rest = true;
        now_.phase = Phase::roll;
        ball() = {ball().t, ball().pos, {}, {}};
        break;
      }
    }
    if (shell_) harden();
    recorder_.knot(ball(), now_.phase);
    return now_;
  }

  bool went_through() const { return nets_.beyond_a_frame() && !cradled_ && !sunk_; }

 private:
  BallState& ball() { return now_.ball; }
  Vec3 centre() const { return now_.ball.pos + Vec3{0, radius_m_, 0}; }

  void step() {
    nets_.wake_near(centre(), radius_m_ + look_ahead_m, ball().t);
    const double h = start_step();
    gap_m_ = look_ahead_m;
    closing_mps_ = -1;
    if (!shell_ || !squash(h)) move_rigidly(h);
    for (NetsInPlay::Woken& each : nets_.woken()) each.cloth.move(h);
    if (closing_mps_ < 0) closing_mps_ = length(ball().vel);
    gap_m_ -= h * closing_mps_;
  }

  // A cloth's forces cost most, so each takes its own steps, and the ball as many within them as it needs.
  double start_step() {
    const double share = setting_.integrator.soft_step_share;
    double h = (std::max(gap_m_, 0.0) + radius_m_ / 2) / (closing_mps_ + 1);
    h = std::min(h, look_ahead_m / (length(ball().vel) + 1));
    h = share * std::min(h, shell_ ? shell_->longest_step() : longest_catch_step_s);
    // A shell would be hammered by whole steps of its cloth.
    for (NetsInPlay::Woken& each : nets_.woken()) h = std::min(h, each.cloth.start_step(shell_ ? share / 2 : share));
    return h;
  }

  void move_rigidly(double h) {
    feel_the_air(h);
    for (NetsInPlay::Woken& each : nets_.woken()) {
      // In a pocket, moving out of one side can move it into another.
      for (int pass = 0; pass < max_passes && meet_cloth(each, h);) ++pass;
    }
    meet_ground(h);
    ball().pos = ball().pos + h * ball().vel;
    ball().t += h;
    ball().pos.y = std::max(ball().pos.y, setting_.ground.terrain().at(ball().pos).point.y);
  }

  void feel_the_air(double h) {
    if (now_.phase == Phase::roll) {
      ball().vel = ball().vel + h * gravity;
      return;
    }
    const Vec3 axis = direction(ball().spin);
    const Motion rate = setting_.air.rate(Motion{ball().pos, ball().vel, length(ball().spin)}, axis,
                                          setting_.wind.at(ball().t, ball().pos.y));
    ball().vel = ball().vel + h * rate.vel;
    ball().spin = ball().spin + h * rate.spin * axis;
  }

  // Returns whether the ball had to be put back out of the cloth.
  bool meet_cloth(NetsInPlay::Woken& net, double h) {
    const std::optional<Cloth::Spot> spot = spot_on(net.cloth);
    if (!spot) return false;
    Pad pad = spot->pad;
    const double gap_m = spot->distance_m - radius_m_;
    const double approach_mps = dot(pad.vel - ball().vel, pad.normal);
    const bool arriving = !net.touched_t && approach_mps * h > gap_m;
    if (arriving && pad.per_kg > 0 && !shell_ && Shell::suits(setting_.conditions, approach_mps) && in_the_open(net)) {
      note_touch(net, pad, approach_mps);
      shell_.emplace(*setting_.conditions.ball, setting_.conditions.pressure_bar,
                     BallState{ball().t + h, ball().pos + h * ball().vel, ball().vel, ball().spin}, pad);
      shell_panel_ = net.panel;
      shell_until_t_ = ball().t + longest_squash_s;
      return false;
    }
    if (shell_) return false;
    if (press(pad, gap_m, netting_rolling_resistance, h)) {
      note_touch(net, spot->pad, approach_mps);
      if (pad.per_kg == 0 && approach_mps > 1) ball().vel = ball().vel + sheet_restitution * approach_mps * pad.normal;
    }
    const Vec3 overlap = std::max(0.0, -gap_m) / (per_kg_ + pad.per_kg) * pad.normal;
    ball().pos = ball().pos + per_kg_ * overlap;
    pad.point = pad.point - pad.per_kg * overlap;
    net.cloth.follow(*spot, pad);
    return gap_m < -radius_m_ / 20;
  }

  std::optional<Cloth::Spot> spot_on(const Cloth& cloth) {
    std::optional<Cloth::Spot> spot = cloth.nearest(centre(), radius_m_ + look_ahead_m);
    if (!spot) return spot;
    gap_m_ = std::min(gap_m_, spot->distance_m - radius_m_);
    // Along a cloth, only its wrinkles come at the ball.
    constexpr double wrinkle = 0.25;
    const Vec3 sliding = tangential(ball().vel, spot->pad.normal);
    closing_mps_ =
        std::max(closing_mps_, length(ball().vel - sliding) + wrinkle * length(sliding) + length(spot->pad.vel));
    return spot;
  }

  // A bounce with no spring in it. Rolling resistance r is a torque r·R·N against the spin. Returns whether it touched.
  bool press(Pad& pad, double gap_m, double rolling_resistance, double h) {
    const Vec3 touch_vel = ball().vel - radius_m_ * cross(ball().spin, pad.normal);
    const Vec3 change = per_kg_ * pad.stop(gap_m, touch_vel, per_kg_, 3.5 * per_kg_, h);
    const Vec3 spin = ball().spin + 2.5 / radius_m_ * cross(change, pad.normal);
    const double braking = 3.5 / radius_m_ * rolling_resistance * dot(change, pad.normal);
    ball().vel = ball().vel + change;
    ball().spin = spin - std::min(braking, length(spin)) * direction(spin);
    return change != Vec3{};
  }

  void note_touch(NetsInPlay::Woken& net, const Pad& pad, double approach_mps) {
    constexpr double new_touch_after_s = 0.5;
    if (!net.touched_t || (ball().t > *net.touched_t + new_touch_after_s && approach_mps > 1)) {
      recorder_.event(ball(), EventKind::net);
    }
    net.touched_t = ball().t;
    if (recorder_.wants_films()) net.cloth.start_film(pad, net.panel);
  }

  // The shell meets one cloth and nothing else.
  bool in_the_open(const NetsInPlay::Woken& net) {
    return ball().pos.y > setting_.ground.terrain().at(ball().pos).point.y + radius_m_ / 2 &&
           std::ranges::none_of(nets_.woken(), [&](const NetsInPlay::Woken& other) {
             return other.panel != net.panel && !other.cloth.is_clear_of(centre(), 1.5 * radius_m_);
           });
  }

  // Steps the shell against its cloth, or returns false once the ball is rigid again.
  bool squash(double h) {
    NetsInPlay::Woken& net = *std::ranges::find(nets_.woken(), shell_panel_, &NetsInPlay::Woken::panel);
    const std::optional<Cloth::Spot> spot = spot_on(net.cloth);
    if (!spot || spot->distance_m < 0.6 * radius_m_ || ball().t > shell_until_t_ || !in_the_open(net)) {
      harden();
      return false;
    }
    Pad pad = spot->pad;
    if (shell_->step(pad, h)) net.touched_t = ball().t;
    net.cloth.follow(*spot, pad);
    ball() = shell_->ball();
    return true;
  }

  void harden() {
    recorder_.film(std::move(*shell_).film(Film::Kind::shell_on_net));
    shell_.reset();
  }

  void meet_ground(double h) {
    constexpr double least_bounce_mps = 0.4;
    constexpr double airborne_m = 0.01;
    const Footing footing = setting_.ground.under(ball().pos);
    const double gap_m = dot(ball().pos - footing.point, footing.normal);
    const double approach_mps = -dot(ball().vel, footing.normal);
    if (now_.phase == Phase::roll && gap_m > airborne_m) now_.phase = Phase::bounce;
    if (gap_m >= approach_mps * h) return;

    ball().pos = footing.point;
    if (!now_.landing) now_.landing = ball();
    sunk_ = footing.turf.sinks;
    if (sunk_) return;
    if (approach_mps > least_bounce_mps && now_.phase != Phase::roll) {
      recorder_.knot(ball(), now_.phase);
      recorder_.bounce(ball(), footing.surface);
      ball() = last_knot_ = bounce(ball(), footing, radius_m_);
      recorder_.knot(ball(), now_.phase = Phase::bounce);
      return;
    }
    if (std::exchange(now_.phase, Phase::roll) != Phase::roll) recorder_.event(ball(), EventKind::roll);
    Pad pad{.point = footing.point, .normal = footing.normal, .friction = footing.turf.friction};
    press(pad, 0, footing.turf.rolling_resistance, h);
    ball().vel = ball().vel / (1 + footing.turf.drag_per_m * length(ball().vel) * h);
  }

  // A knot wherever the velocity has changed by much, with one before it so that the spline does not swing wide.
  void record_since(const Caught& before) {
    constexpr double longest_gap_s = 0.1;
    if (now_.phase != Phase::roll) recorder_.crest(ball().t, ball().pos);
    const double tolerance_mps = 0.3 + 0.1 * length(ball().vel);
    if (length(ball().vel - last_knot_.vel) < tolerance_mps && ball().t < last_knot_.t + longest_gap_s) return;
    if (length(ball().vel - before.ball.vel) > tolerance_mps / 2 && before.ball.t > last_knot_.t) {
      recorder_.knot(before.ball, before.phase);
    }
    recorder_.knot(last_knot_ = ball(), now_.phase);
  }

  bool is_clear() {
    return std::ranges::all_of(nets_.woken(), [&](const NetsInPlay::Woken& each) {
      return each.cloth.is_clear_of(centre(), radius_m_ + let_go_m);
    });
  }

  bool has_stopped() {
    constexpr double still_m = 0.003;
    constexpr double still_s = 0.25;
    if (length(ball().pos - last_moved_.pos) > still_m) last_moved_ = ball();
    if (ball().t < last_moved_.t + still_s) return false;
    if (now_.phase == Phase::roll && !nets_.beyond_a_frame()) return true;
    return std::ranges::none_of(nets_.woken(),
                                [&](const NetsInPlay::Woken& each) { return each.cloth.moves_at(ball().t); });
  }

  const Setting& setting_;
  NetsInPlay& nets_;
  Recorder& recorder_;
  double radius_m_;
  double per_kg_;

  Caught now_;
  BallState last_knot_;
  BallState last_moved_;
  bool sunk_ = false;
  bool cradled_ = false;  // At rest on a cloth.
  double gap_m_ = 0;      // No cloth is nearer than this.
  double closing_mps_;    // Nor does it come nearer faster.
  std::optional<Shell> shell_;
  std::size_t shell_panel_ = 0;
  double shell_until_t_ = 0;
};

}  // namespace

Caught follow_through_nets(const Caught& start, double hold_until_t, const Setting& setting, NetsInPlay& nets,
                           Recorder& recorder) {
  Catch soft(start, setting, nets, recorder);
  const Caught end = soft.follow(hold_until_t);
  if (!soft.went_through()) return end;
  recorder.rewind(start.ball.t);
  nets.stiffen();
  return Catch(start, setting, nets, recorder).follow(hold_until_t);
}

}  // namespace loftwire::physics
