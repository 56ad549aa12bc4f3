#include "analysis/net_check.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "golf/shot.hpp"
#include "physics/net/approach.hpp"

namespace loftwire::analysis {
namespace {

// A rising ball that meets a cloth this near its top can ride up and over. In the cloth's model, 5 cm was the most.
constexpr double ride_over_m = 0.1;

}  // namespace

NetCheck::NetCheck(const physics::Conditions& conditions)
    : conditions_(golf::without_soft_bodies(conditions)), wind_(conditions.wind) {
  const std::vector<physics::Net>& nets = conditions.nets;
  for (const physics::Panel& panel : panels_of(nets, conditions_.landscape->terrain())) {
    if (nets[panel.net].shape != physics::NetShape::goal) tallies_.push_back({panel, nets[panel.net].height_m});
  }
}

void NetCheck::add(const physics::Launch& launch, double aim_deg) {
  conditions_.wind = for_shot(wind_, static_cast<std::int64_t>(++shots_));
  const physics::Trajectory flight = simulate(launch, conditions_, {.aim_deg = aim_deg});
  const double radius_m = conditions_.ball->radius_m;
  for (Tally& tally : tallies_) {
    const std::vector<physics::Crossing> crossings = crossings_of(flight.knots(), tally.panel, radius_m);
    const auto first = std::ranges::find_if(crossings, &physics::Crossing::between_posts);
    if (first != crossings.end()) {
      tally.heights_m.push_back(tally.height_m + (first->v - 1) * tally.panel.up.y + radius_m + ride_over_m);
    } else if (!crossings.empty()) {
      ++tally.wide;
    }
  }
}

std::vector<NetVerdict> NetCheck::verdicts() const {
  std::vector<NetVerdict> all;
  for (const Tally& tally : tallies_) {
    std::vector<double> heights = tally.heights_m;
    std::ranges::sort(heights, std::greater());
    // Up to the centimetre, so that a net of that very height does stop the shot.
    const auto letting_over = [&](std::size_t count) {
      return count < heights.size() ? std::max(0.0, std::ceil(100 * heights[count]) / 100) : 0;
    };
    const auto cleared = std::ranges::count_if(heights, [&](double height_m) { return height_m > tally.height_m; });
    all.push_back({.net = tally.panel.net,
                   .reached = heights.size(),
                   .cleared = static_cast<std::size_t>(cleared),
                   .wide = tally.wide,
                   .stop_99_m = letting_over(shots_ / 100),
                   .stop_99_9_m = letting_over(shots_ / 1000),
                   .highest_m = letting_over(0)});
  }
  return all;
}

}  // namespace loftwire::analysis
