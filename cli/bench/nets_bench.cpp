#include <algorithm>
#include <limits>

#include "cli/bench/bench.hpp"
#include "config/balls.hpp"
#include "physics/simulate.hpp"

namespace loftwire::cli {
namespace {

constexpr std::size_t netted_shots = 200;

// Sorted, with films, as a live shot is flown. Each is the least of three runs, to leave out the machine's other work.
std::vector<double> milliseconds_each(const std::vector<physics::Launch>& launches,
                                      const physics::Conditions& conditions) {
  std::vector<double> times(launches.size(), std::numeric_limits<double>::infinity());
  for (int turn = 0; turn < 3; ++turn) {
    for (std::size_t i = 0; i < launches.size(); ++i) {
      times[i] = std::min(times[i], milliseconds_for([&] { physics::simulate(launches[i], conditions); }, 1));
    }
  }
  std::ranges::sort(times);
  return times;
}

void add_spread(Figures& figures, const std::string& key, const std::string& label, const std::vector<double>& times) {
  figures.push_back({key + "_ms", label + ", median, ms", times[times.size() / 2]});
  figures.push_back({key + "_worst_ms", label + ", worst, ms", times.back()});
}

std::vector<physics::Launch> kicks_at_goal() {
  std::mt19937 random(1);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  std::vector<physics::Launch> kicks;
  while (kicks.size() < netted_shots / 4) {
    kicks.push_back({between(20, 32), between(8, 14), between(-8, 8), between(0, 500), between(-90, 90)});
  }
  return kicks;
}

}  // namespace

Figures bench_nets() {
  physics::Conditions netted{.nets = {{.from = {60, -20}, .to = {60, 20}, .height_m = 15}}};
  MixedBag bag;
  std::vector<physics::Launch> caught;
  std::vector<physics::Launch> clear;
  while (caught.size() < netted_shots) {
    const physics::Launch launch = bag.next().second;
    (physics::moves_soft_bodies(launch, netted) ? caught : clear).push_back(launch);
  }
  const auto microseconds_in = [&](const physics::Conditions& conditions) {
    const auto fly_all = [&] {
      for (const physics::Launch& launch : clear) physics::simulate(launch, conditions);
    };
    return 1000 * milliseconds_for(fly_all, 21) / static_cast<double>(clear.size());
  };
  Figures figures{{"no_net_us", "A shot with no net there, µs", microseconds_in({})},
                  {"over_net_us", "The same shot over a net, µs", microseconds_in(netted)}};
  add_spread(figures, "into_net", "A shot into a net", milliseconds_each(caught, netted));
  netted.wind = {.speed_mps = 8, .from_deg = 150};
  add_spread(figures, "into_windy_net", "The same in a wind of 8 m/s", milliseconds_each(caught, netted));

  physics::Conditions goal{.ball = config::shipped_ball("football"),
                           .nets = {{physics::NetShape::goal, {20, -3.66}, {20, 3.66}, 2.44}}};
  add_spread(figures, "into_goal", "A kick at a goal", milliseconds_each(kicks_at_goal(), goal));
  goal.soft_shell = true;
  add_spread(figures, "into_goal_soft", "The same with a soft shell", milliseconds_each(kicks_at_goal(), goal));
  return figures;
}

}  // namespace loftwire::cli
