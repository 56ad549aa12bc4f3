#include "analysis/answers/repertoire.hpp"

#include <algorithm>
#include <map>
#include <random>

namespace loftwire::analysis {
namespace {

/// An ordinary player's scatter. It is drawn in mirrored pairs, so that its median is the launch itself.
std::vector<physics::Launch> scattered_about(const physics::Launch& full) {
  std::minstd_rand random(1);
  // Nearly normal, bounded, and the same with every standard library.
  const auto deviation = [&] {
    double sum = -3;
    for (int i = 0; i < 3; ++i) sum += 2.0 * static_cast<double>(random()) / std::minstd_rand::max();
    return sum;
  };
  std::vector<physics::Launch> launches;
  while (launches.size() < max_own_shots) {
    const physics::Launch off{0.03 * deviation(), 1.5 * deviation(), 2.2 * deviation(), 0.1 * deviation(),
                              6 * deviation()};
    for (const double side : {-1.0, 1.0}) {
      launches.push_back({full.speed_mps * (1 + side * off.speed_mps), full.vla_deg + side * off.vla_deg,
                          side * off.hla_deg, full.spin_rpm * (1 + side * off.spin_rpm), side * off.axis_deg});
    }
  }
  return launches;
}

}  // namespace

physics::Launch ClubHabit::typical() const {
  const auto median = [this](double physics::Launch::*measure) {
    std::vector<double> values;
    values.reserve(launches.size());
    for (const physics::Launch& launch : launches) values.push_back(launch.*measure);
    return median_of(std::move(values));
  };
  using physics::Launch;
  return {median(&Launch::speed_mps), median(&Launch::vla_deg), median(&Launch::hla_deg), median(&Launch::spin_rpm),
          median(&Launch::axis_deg)};
}

Repertoire repertoire_of(std::span<const StatShot> shots, const golf::Bag& bag) {
  std::map<golf::Club, ClubHabit> habits;
  for (const StatShot& shot : shots) {
    if (shot.excluded || !shot.club || shot.club == golf::Club::pt) continue;
    auto& launches = habits.try_emplace(*shot.club, ClubHabit{*shot.club, true}).first->second.launches;
    if (launches.size() < max_own_shots) launches.push_back(shot.launch);
  }
  std::erase_if(habits, [](const auto& entry) { return entry.second.launches.size() < min_own_shots; });
  if (habits.size() < min_own_clubs) {
    for (const auto& [club, launch] : bag) {
      if (club != golf::Club::pt) habits.try_emplace(club, ClubHabit{club, false, scattered_about(launch)});
    }
  }
  Repertoire repertoire;
  for (auto& entry : habits) repertoire.push_back(std::move(entry.second));
  return repertoire;
}

}  // namespace loftwire::analysis
