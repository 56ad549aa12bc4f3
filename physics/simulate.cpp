#include "simulate.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "air/flight.hpp"
#include "contact/bounce.hpp"
#include "contact/roll.hpp"
#include "contact/solids_in_play.hpp"
#include "net/catch.hpp"
#include "shot_parts.hpp"
#include "soft/shell.hpp"
#include "terrain/cup.hpp"
#include "units.hpp"

namespace loftwire::physics {
namespace {

// A gale can feed a ball more than each bounce takes. After this many in a row it stays down and rolls.
constexpr int max_bounces = 40;

// Bounces, rolls and cups in one shot. The roughest ground takes hundreds; this only makes the end certain.
constexpr int max_turns = 5000;

// A gale can blow a ball back into a net again and again. The last of these keeps it until it is at rest.
constexpr int max_catches = 12;

constexpr Vec3 up{0, 1, 0};

double level_length(Vec3 v) { return length(tangential(v, up)); }

// One shot on its way from the strike to rest: a flight, then bounces, hops and rolls as the ground has it.
class ShotInPlay {
 public:
  ShotInPlay(const Conditions& conditions, const Stance& stance, const Integrator& integrator, Recorder& recorder)
      : conditions_(conditions),
        stance_(stance),
        air_(conditions),
        ground_(conditions, integrator.cups),
        start_(terrain().at({stance.x, 0, stance.z}).point),
        wind_(conditions.wind, start_.y),
        radius_m_(conditions.ball->radius_m),
        soft_shell_(integrator.soft_bodies && conditions.has_soft_shell()),
        integrator_(integrator),
        solids_(conditions, stance, integrator),
        recorder_(recorder) {
    assert(integrator.step_s > 0);
  }

  // As if there were no nets.
  Outcome play(const Launch& launch) {
    const Vec3 right_of_launch = right_of(stance_.aim_deg + launch.hla_deg);
    const auto [forward, axis] = strike_directions(right_of_launch, launch.vla_deg, launch.axis_deg);
    recorder_.start(start_);
    solids_.draw_luck_for(launch);
    BallState struck{0, start_, launch.speed_mps * forward, launch.spin_rpm * units::rpm * axis};
    if (starts_rolling(launch, conditions_)) struck.spin = cross(terrain().at(start_).normal, struck.vel) / radius_m_;
    const auto [landing, over_level] = carries(struck);
    Outcome outcome = play_on(landing, right_of_launch);
    if (!terrain().level()) outcome.flat_carry_m = level_length(over_level);
    return outcome;
  }

  // A ball that is below the ground is lifted onto it.
  Outcome play_from(BallState ball) {
    const bool aloft = is_aloft(ball);
    if (!aloft) ball.pos = terrain().at(ball.pos).point;
    recorder_.start(ball.pos);
    solids_.draw_luck_for({length(ball.vel)});
    return play_on(
        aloft ? fly(ball, air_, wind_, terrain(), integrator_, Phase::flight, recorder_, solids()) : carry(ball),
        right_of(stance_.aim_deg));
  }

  Outcome play_from_landing(const BallState& landing) { return play_on(landing, right_of(stance_.aim_deg)); }

  // Goes back over a shot that was played, to where it first meets a net, and plays it on from there. So a shot that
  // meets none is not changed at all.
  Outcome among_nets(const Outcome& free, const Launch& launch) {
    if (!may_meet(recorder_.knots(), conditions_.nets, radius_m_)) return free;
    NetsInPlay nets(conditions_, wind_, integrator_);
    Outcome outcome = free;
    Caught caught;
    for (int catches = 1; catches <= max_catches && !caught.at_rest; ++catches) {
      const auto meeting = first_meeting(recorder_.knots(), caught.ball.t, nets.panels(), radius_m_);
      if (!meeting) break;
      caught = follow_through_nets(back_before(*meeting, caught, nets), catches < max_catches ? meeting->t : 1e9,
                                   {conditions_, air_, wind_, ground_, integrator_}, nets, recorder_);
      outcome = play_on(caught, right_of(stance_.aim_deg + launch.hla_deg));
    }
    nets.hand_films_to(recorder_);
    outcome.flat_carry_m = free.flat_carry_m;
    const auto touch = std::ranges::find(recorder_.events(), EventKind::net, &Event::kind);
    if (touch != recorder_.events().end() && touch->t < free.hang_s) outcome.free_carry_m = free.carry_m;
    outcome.goal = std::ranges::any_of(conditions_.nets, [this](const Net& net) { return scored_in(net); });
    return outcome;
  }

 private:
  Outcome play_on(const BallState& landing, Vec3 right_of_launch) {
    ball_ = landing;
    return ended(run_out(), landing, right_of_launch);
  }

  bool scored_in(const Net& net) const {
    return net.shape == NetShape::goal &&
           std::ranges::any_of(crossings_of(recorder_.knots(), mouth_of(net, terrain()), radius_m_),
                               [](const Crossing& crossing) { return crossing.inwards && crossing.within_frame(); });
  }

  // Rewinds the record to before a meeting, but not to before the last catch let go, and readies the nets for it.
  Caught back_before(const Meeting& meeting, const Caught& last, NetsInPlay& nets) {
    const Vec3 focus = sample_at(recorder_.knots(), meeting.t).pos + radius_m_ * up;
    const BallState ball = recorder_.rewind(nets.last_clear_time(meeting, recorder_.knots(), last.ball.t));
    nets.expect(meeting.panel, focus, ball.pos + radius_m_ * up, ball.t);
    return {.ball = ball,
            .phase = recorder_.knots().back().phase,
            .landing = landing_.t <= ball.t ? std::optional(landing_) : std::nullopt};
  }

  // From where a net let go. A ball that rests on a goal's roof has landed there.
  Outcome play_on(const Caught& caught, Vec3 right_of_launch) {
    ball_ = caught.ball;
    solids_.release_ball();
    if (caught.at_rest) return ended(EventKind::rest, caught.landing.value_or(ball_), right_of_launch);
    const Vec3 below = terrain().at(ball_.pos).point;
    rolling_ = caught.phase == Phase::roll;
    bounces_ = 0;
    if (rolling_) {
      ball_.pos = below;
    } else if (ball_.pos.y > below.y || leaves_ground(ball_)) {
      ball_ = fly(ball_, air_, wind_, terrain(), integrator_, caught.phase, recorder_, solids());
    }
    const BallState landing = caught.landing.value_or(ball_);
    return ended(run_out(), landing, right_of_launch);
  }

  Outcome ended(EventKind ending, const BallState& landing, Vec3 right_of_launch) {
    landing_ = landing;
    // Water stops a ball that is still moving.
    if (moving()) recorder_.knot({ball_.t, ball_.pos, {}, {}}, Phase::roll);
    recorder_.event(ball_, ending);

    const double carry_m = level_length(landing.pos - start_);
    const double total_m = level_length(ball_.pos - start_);
    return {.carry_m = carry_m,
            .total_m = total_m,
            .apex_m = recorder_.peak().y - start_.y,
            .offline_m = dot(landing.pos - start_, right_of(stance_.aim_deg)),
            .hang_s = landing.t,
            .land_deg = std::atan2(0 - landing.vel.y, level_length(landing.vel)) / units::degree,
            .roll_m = total_m - carry_m,
            .curve_m = dot(landing.pos - start_, right_of_launch),
            .land_speed_mps = length(landing.vel),
            .rest = ball_.pos,
            .surface = ground_.under(ball_.pos).surface,
            .holed = ending == EventKind::holed};
  }

  // From the strike to the first touch, which for a putt or a ball driven into the ground is the same moment.
  BallState carry(const BallState& ball) {
    if (leaves_ground(ball)) return fly(ball, air_, wind_, terrain(), integrator_, Phase::flight, recorder_, solids());
    recorder_.knot(ball, meets_ground(ball) ? Phase::flight : Phase::roll);
    return meets_ground(ball) ? ball : grounded(ball);
  }

  // The same, and on uneven ground the flight over level ground as well.
  Carry carries(const BallState& ball) {
    if (terrain().level()) return {carry(ball)};
    const Terrain& level = flat_landscape()->terrain();
    if (!takes_off(ball, air_, wind_, level)) return {carry(ball)};
    if (leaves_ground(ball))
      return fly_from_strike(ball, air_, conditions_.wind, terrain(), integrator_, recorder_, solids());
    Recorder unseen(Recorder::Keep::peak_only);
    const BallState at_origin{ball.t, {}, ball.vel, ball.spin};
    return {carry(ball),
            fly(at_origin, air_, WindField(conditions_.wind), level, integrator_, Phase::flight, unseen).pos};
  }

  // From the first touch to the end of the shot. Each turn starts with the ball at ground level.
  EventKind run_out() {
    for (int turn = 0; turn < max_turns && !solids_.holds_ball(); ++turn) {
      const Footing footing = ground_.under(ball_.pos);
      if (const Cup* cup = ground_.cup_at(ball_.pos)) {
        if (drops_into(*cup)) return EventKind::holed;
      } else if (footing.turf.sinks) {
        return EventKind::water;
      } else if (!rolling_ && dot(ball_.vel, footing.normal) < 0) {
        bounce_once(footing);
      } else if (rolls_to_rest()) {
        return EventKind::rest;
      }
    }
    return EventKind::rest;
  }

  void bounce_once(const Footing& footing) {
    recorder_.bounce(ball_, footing.surface);
    if (!soft_shell_ || !bounced_on_shell(footing)) ball_ = bounce(ball_, footing, radius_m_);
    if (++bounces_ < max_bounces && leaves_ground(ball_)) {
      hop();
    } else {
      start_rolling();
    }
  }

  bool bounced_on_shell(const Footing& footing) {
    const auto leaving = bounce_on_shell(ball_, footing, conditions_, integrator_.soft_step_share, recorder_);
    if (!leaving) return false;
    ball_ = *leaving;
    ball_.pos = terrain().at(ball_.pos).point;
    if (meets_ground(ball_)) ball_ = grounded(ball_);
    return true;
  }

  bool rolls_to_rest() {
    if (!rolling_) start_rolling();
    ball_ = roll(ball_, ground_, radius_m_, integrator_.step_s, recorder_, solids());
    if (terrain().is_supplied() && is_aloft(ball_)) {
      hop();
      return false;
    }
    if (ground_.cup_at(ball_.pos) != nullptr || ground_.under(ball_.pos).turf.sinks) return false;
    if (!moving()) return true;
    if (leaves_ground(ball_)) hop();
    return false;
  }

  bool drops_into(const Cup& cup) {
    constexpr double negligible_m = 1e-4;
    const CupPassage passage = cross_cup(ball_, cup, terrain(), radius_m_, solids_.has_flagsticks(), recorder_);
    ball_ = passage.ball;
    if (passage.holed) return true;
    if (ball_.pos.y > terrain().at(ball_.pos).point.y + negligible_m || leaves_ground(ball_)) hop();
    return false;
  }

  void hop() {
    rolling_ = false;
    ball_ = fly(ball_, air_, wind_, terrain(), integrator_, Phase::bounce, recorder_, solids());
  }

  void start_rolling() {
    rolling_ = true;
    bounces_ = 0;
    recorder_.event(ball_, EventKind::roll);
  }

  // Drops a rise too slight to lift the ball.
  BallState grounded(BallState ball) const {
    ball.vel = tangential(ball.vel, terrain().at(ball.pos).normal);
    return ball;
  }

  SolidsInPlay* solids() { return solids_.empty() ? nullptr : &solids_; }
  const Terrain& terrain() const { return ground_.terrain(); }
  bool leaves_ground(const BallState& ball) const { return takes_off(ball, air_, wind_, terrain()); }
  bool meets_ground(const BallState& ball) const { return dot(ball.vel, terrain().at(ball.pos).normal) < 0; }
  bool is_aloft(const BallState& ball) const { return ball.pos.y > terrain().at(ball.pos).point.y + 1e-4; }
  bool moving() const { return ball_.vel != Vec3{} || ball_.spin != Vec3{}; }

  const Conditions& conditions_;
  Stance stance_;
  Aerodynamics air_;
  Ground ground_;
  Vec3 start_;
  WindField wind_;
  double radius_m_;
  bool soft_shell_;
  Integrator integrator_;
  SolidsInPlay solids_;
  Recorder& recorder_;

  BallState landing_;
  BallState ball_;  // From the first touch on.
  bool rolling_ = false;
  int bounces_ = 0;  // Since it last rolled.
};

Outcome played(const Launch& launch, const Conditions& conditions, const Stance& stance, const Integrator& integrator,
               Recorder& recorder) {
  ShotInPlay shot(conditions, stance, integrator, recorder);
  Outcome outcome = shot.play(launch);
  if (!conditions.nets.empty()) outcome = shot.among_nets(outcome, launch);
  return outcome;
}

bool meets_a_net(const Recorder& path, const Conditions& conditions) {
  const double radius_m = conditions.ball->radius_m;
  return may_meet(path.knots(), conditions.nets, radius_m) &&
         first_meeting(path.knots(), 0, panels_of(conditions.nets, conditions.landscape->terrain()), radius_m);
}

}  // namespace

Trajectory simulate(const Launch& launch, const Conditions& conditions, const Stance& stance,
                    const Integrator& integrator) {
  Recorder recorder(Recorder::Keep::path, !conditions.nets.empty());
  const Outcome outcome = played(launch, conditions, stance, integrator, recorder);
  return std::move(recorder).finish(outcome);
}

Trajectory simulate_from(const Sample& ball, const Conditions& conditions, const Stance& stance,
                         const Integrator& integrator) {
  Recorder recorder(Recorder::Keep::path);
  const Outcome outcome =
      ShotInPlay(conditions, stance, integrator, recorder)
          .play_from({ball.t, ball.pos, ball.vel, ball.spin_rpm * units::rpm * direction(ball.spin_axis)});
  return std::move(recorder).finish(outcome);
}

Outcome outcome_of(const Launch& launch, const Conditions& conditions, const Stance& stance,
                   const Integrator& integrator) {
  Recorder recorder(Recorder::Keep::peak_only, !conditions.nets.empty());
  return played(launch, conditions, stance, integrator, recorder);
}

bool moves_soft_bodies(const Launch& launch, const Conditions& conditions, const Stance& stance) {
  if (conditions.has_soft_shell()) return true;
  if (conditions.nets.empty()) return false;
  Recorder recorder(Recorder::Keep::path);
  ShotInPlay(conditions, stance, {}, recorder).play(launch);
  return meets_a_net(recorder, conditions);
}

std::optional<Trajectory> simulate_if_quick(const Launch& launch, const Conditions& conditions, const Stance& stance) {
  if (conditions.has_soft_shell()) return std::nullopt;
  if (conditions.nets.empty()) return simulate(launch, conditions, stance);
  Recorder recorder(Recorder::Keep::path, /*rewindable=*/true);
  ShotInPlay shot(conditions, stance, {}, recorder);
  const Outcome free = shot.play(launch);
  if (meets_a_net(recorder, conditions)) return std::nullopt;
  const Outcome outcome = shot.among_nets(free, launch);
  return std::move(recorder).finish(outcome);
}

Vec3 rest_after(const BallState& landing, const Conditions& conditions) {
  Recorder recorder(Recorder::Keep::peak_only);
  return ShotInPlay(conditions, {}, {.soft_bodies = false}, recorder).play_from_landing(landing).rest;
}

}  // namespace loftwire::physics
