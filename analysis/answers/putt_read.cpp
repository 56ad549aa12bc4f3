#include "analysis/answers/putt_read.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include "analysis/answers/putting_pace.hpp"
#include "analysis/batch_simulator.hpp"
#include "golf/bay.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::Launch;
using physics::Point;

/// How fast the ball should reach the cup, the best first. The first would run a foot or so past on a usual green, and
/// the firmer ones take out break.
constexpr std::array arrivals_mps{0.55, 0.85, 1.15, 0.3};
/// Where each search starts, right of the cup. The wide ones find a way round a bunker or over a tier.
constexpr std::array first_aims_deg{0.0, -12.0, 12.0, -30.0, 30.0, -55.0, 55.0};

using golf::on_map;

/// How a putt misses its purpose.
struct PuttError {
  double beside_m = 0;  ///< The cup lies this far to the right of the path.
  double too_long_m = 0;

  double size_m() const { return std::hypot(beside_m, too_long_m / 10); }
};

class PuttReader {
 public:
  /// `place` puts a shot on the ground and the lie that it is played from.
  PuttReader(golf::Shot shot, Point cup, std::function<void(golf::Shot&)> place)
      : shot_(std::move(shot)), cup_(cup), place_(std::move(place)) {
    place_(shot_);
    shot_.stance.aim_deg = physics::bearing_deg(from(), cup_);
  }

  PuttRead read() {
    const double level_mps = putt_speed_for(distance(from(), cup_) + 0.3, shot_.conditions);
    std::optional<PuttRead> nearest;
    for (const double first_aim_deg : first_aims_deg) {
      for (const double arrival_mps : arrivals_mps) {
        PuttRead tried = played(refined({.speed_mps = level_mps, .hla_deg = first_aim_deg}, arrival_mps));
        if (tried.flight.outcome().holed && left_m(tried) < shot_.conditions.ball->cup_m) return tried;
        if (!nearest || left_m(tried) < left_m(*nearest)) nearest = std::move(tried);
      }
    }
    nearest.value().flights = flights_;
    return std::move(nearest).value();
  }

 private:
  Point from() const { return {shot_.stance.x, shot_.stance.z}; }
  double left_m(const PuttRead& read) const { return distance(golf::resting_place(read.flight.outcome()), cup_); }

  physics::Trajectory fly(const Launch& launch, bool with_cups) {
    ++flights_;
    shot_.strike.launch = launch;
    place_(shot_);
    shot_.conditions = golf::without_soft_bodies(std::move(shot_.conditions));
    return golf::fly(shot_, {.cups = with_cups});
  }

  /// The launch is rounded as a client is told it, so that what is checked here is what they play.
  PuttRead played(Launch launch) {
    launch.speed_mps = std::round(1000 * launch.speed_mps) / 1000;
    launch.hla_deg = std::round(1000 * launch.hla_deg) / 1000;
    physics::Trajectory flight = fly(launch, /*with_cups=*/true);
    return {.start = golf::start_of(shot_),
            .cup = shot_.conditions.landscape->terrain().at({cup_.x, 0, cup_.z}).point,
            .line_deg = shot_.stance.aim_deg,
            .launch = launch,
            .plays_like_m = level_putt_m(launch.speed_mps, shot_.conditions),
            .flight = std::move(flight),
            .flights = flights_};
  }

  // With the cup covered, the ball is judged where it comes nearest. Its pace there is told as a length, by the
  // deceleration of a usual green, so that falling short and arriving too fast lie on one scale.
  PuttError error_of(const Launch& launch, double arrival_mps) {
    constexpr double slowing_mps2 = 0.55;
    constexpr int samples = 48;
    const physics::Trajectory flight = fly(launch, /*with_cups=*/false);
    const auto away_m = [&](double t) { return distance(on_map(flight.at(t).pos), cup_); };
    const double last_s = 0.999 * flight.duration();
    double nearest_s = 0;
    for (int i = 1; i <= samples; ++i) {
      if (away_m(i * last_s / samples) < away_m(nearest_s)) nearest_s = i * last_s / samples;
    }
    for (int halvings = 1; halvings <= 10; ++halvings) {
      const double step_s = std::ldexp(last_s / samples, -halvings);
      for (const double t : {nearest_s - step_s, std::min(last_s, nearest_s + step_s)}) {
        if (away_m(t) < away_m(nearest_s)) nearest_s = t;
      }
    }
    const physics::Sample ball = flight.at(nearest_s);
    const double speed_mps = distance({}, on_map(ball.vel));
    const Point way = speed_mps > 0 ? (1 / speed_mps) * on_map(ball.vel) : physics::heading(shot_.stance.aim_deg);
    const Point to_cup = cup_ - on_map(ball.pos);
    return {outer(way, to_cup),
            (speed_mps * speed_mps - arrival_mps * arrival_mps) / (2 * slowing_mps2) - inner(way, to_cup)};
  }

  static Launch changed(Launch launch, double log_speed, double turn_deg) {
    launch.speed_mps = std::min(physics::limits::max_putt_mps, launch.speed_mps * std::exp(log_speed));
    launch.hla_deg = std::clamp(launch.hla_deg + turn_deg, -85.0, 85.0);
    return launch;
  }

  // Newton's method in the speed and the aim, with short steps, since the edges of surfaces put kinks in the errors.
  Launch refined(Launch launch, double arrival_mps) {
    constexpr double close_enough_m = 0.002;
    constexpr double speed_nudge = 0.004;
    constexpr double aim_nudge_deg = 0.1;
    for (int step = 0; step < 12; ++step) {
      const PuttError error = error_of(launch, arrival_mps);
      if (error.size_m() < close_enough_m) break;
      const auto change_by = [&](double log_speed, double turn_deg) {
        const PuttError other = error_of(changed(launch, log_speed, turn_deg), arrival_mps);
        return Point{other.beside_m - error.beside_m, other.too_long_m - error.too_long_m};
      };
      const Point by_speed = change_by(speed_nudge, 0);
      const Point by_aim = change_by(0, aim_nudge_deg);
      const Point wanted{-error.beside_m, -error.too_long_m};
      const double determinant = outer(by_speed, by_aim);
      if (std::abs(determinant) < 1e-12) break;
      const double log_speed = speed_nudge * outer(wanted, by_aim) / determinant;
      const double turn_deg = aim_nudge_deg * outer(by_speed, wanted) / determinant;
      const double share = 1 / std::max({1.0, std::abs(log_speed) / 0.25, std::abs(turn_deg) / 10});
      launch = changed(launch, share * log_speed, share * turn_deg);
    }
    return launch;
  }

  golf::Shot shot_;
  Point cup_;
  std::function<void(golf::Shot&)> place_;
  std::size_t flights_ = 0;
};

}  // namespace

PuttRead read_putt(const golf::Round& round, const physics::Conditions& conditions) {
  const auto place = [&round](golf::Shot& shot) { round.prepare(shot); };
  return PuttReader({.conditions = without_gusts(conditions)}, round.hole().pin, place).read();
}

PuttRead read_putt(golf::BaySetup setup) {
  setup.club = golf::Club::pt;
  setup.conditions = without_gusts(std::move(setup.conditions));
  return PuttReader(golf::make_shot({}, setup, {}, 0, {}), golf::practice_cup(setup), [](golf::Shot& /*shot*/) {})
      .read();
}

}  // namespace loftwire::analysis
