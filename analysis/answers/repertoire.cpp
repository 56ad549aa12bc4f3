#include "analysis/answers/repertoire.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "golf/swing/full_swing.hpp"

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

/// A preset club that would carry within this share of one of the player's own is one that they have no need of.
constexpr double same_club_share = 0.03;

/// Tells how far a player would carry a club, from how their other clubs compare with the preset bag's.
class PlayerScale {
 public:
  PlayerScale(const Repertoire& own, const golf::Bag& preset, std::shared_ptr<const physics::BallProfile> ball)
      : preset_(preset), standard_{.ball = std::move(ball)} {
    for (const ClubHabit& habit : own) {
      known_.push_back({carry_of(golf::full_swing(preset, habit.club.kind)), carry_of(habit.typical())});
    }
    std::ranges::sort(known_, {}, &Known::preset_m);
  }

  /// Between two of their clubs it is interpolated. Past the longest or the shortest it keeps that club's proportion.
  double carry_with(golf::Club club) const {
    const double preset_m = carry_of(golf::full_swing(preset_, club));
    if (known_.empty()) return preset_m;
    const auto longer = std::ranges::lower_bound(known_, preset_m, {}, &Known::preset_m);
    if (longer == known_.begin()) return preset_m * longer->own_m / longer->preset_m;
    const Known& shorter = *std::prev(longer);
    if (longer == known_.end()) return preset_m * shorter.own_m / shorter.preset_m;
    const double share = (preset_m - shorter.preset_m) / (longer->preset_m - shorter.preset_m);
    return std::min(longer->own_m, std::lerp(shorter.own_m, longer->own_m, share));
  }

  bool has_club_like(golf::Club club) const {
    const double carry_m = carry_with(club);
    return std::ranges::any_of(
        known_, [&](const Known& known) { return std::abs(known.own_m - carry_m) < same_club_share * carry_m; });
  }

  /// The preset's strike with the club, at the speed that gives the player's carry.
  physics::Launch launch_with(golf::Club club) const {
    const physics::Launch strike = golf::full_swing(preset_, club);
    if (known_.empty()) return strike;
    const double wanted_m = carry_with(club);
    // The limit leaves room for the scatter that is added.
    const double fastest_mps =
        std::min(0.9 * physics::limits::max_speed_mps,
                 0.75 * strike.speed_mps * physics::limits::max_spin_rpm / std::max(1.0, strike.spin_rpm));
    double low = 0;
    double high = fastest_mps;
    for (int step = 0; step < 16; ++step) {
      const double middle = (low + high) / 2;
      (carry_of(golf::part_swing(strike, middle)) < wanted_m ? low : high) = middle;
    }
    return golf::part_swing(strike, high);
  }

 private:
  struct Known {
    double preset_m;
    double own_m;
  };

  double carry_of(const physics::Launch& launch) const { return physics::outcome_of(launch, standard_).carry_m; }

  const golf::Bag& preset_;
  physics::Conditions standard_;
  std::vector<Known> known_;  ///< The carries of the player's own clubs, the shortest kind first.
};

Repertoire own_habits(std::span<const StatShot> shots) {
  std::map<std::pair<golf::Club, std::string_view>, std::vector<physics::Launch>> by_club;
  for (const StatShot& shot : shots) {
    if (!shot.club || shot.club == golf::Club::pt) continue;
    std::vector<physics::Launch>& launches = by_club[{*shot.club, shot.club_label}];
    if (launches.size() < max_own_shots) launches.push_back(shot.launch);
  }
  Repertoire habits;
  for (auto& [club, launches] : by_club) {
    if (launches.size() < min_own_shots) continue;
    habits.push_back({{club.first, std::string(club.second), /*own=*/true}, std::move(launches)});
  }
  // Labels make for any number of clubs, and an answer's flights are limited.
  std::ranges::stable_sort(habits, std::greater{}, [](const ClubHabit& habit) { return habit.launches.size(); });
  habits.resize(std::min(habits.size(), max_own_clubs));
  return habits;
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

Repertoire repertoire_of(std::span<const StatShot> shots, const golf::Bag& preset,
                         const std::vector<golf::OwnClub>& own_bag,
                         const std::shared_ptr<const physics::BallProfile>& ball) {
  Repertoire repertoire = own_habits(shots);
  const PlayerScale scale(repertoire, preset, ball);
  const bool scaled = !repertoire.empty();
  const auto stand_in = [&](golf::Club kind, const std::string& label) {
    repertoire.push_back({{kind, label, /*own=*/false, scaled}, scattered_about(scale.launch_with(kind))});
  };

  const auto is_putter = [](const golf::OwnClub& club) { return club.kind == golf::Club::pt; };
  if (std::ranges::all_of(own_bag, is_putter)) {
    for (const auto& [kind, launch] : preset) {
      const auto is_of_kind = [wanted = kind](const ClubHabit& habit) { return habit.club.kind == wanted; };
      if (kind == golf::Club::pt || std::ranges::any_of(repertoire, is_of_kind)) continue;
      if (kind == golf::Club::dr || !scale.has_club_like(kind)) stand_in(kind, "");
    }
  } else {
    for (ClubHabit& habit : repertoire) habit.carried = false;
    for (const golf::OwnClub& club : own_bag) {
      const auto found = std::ranges::find_if(repertoire, [&](const ClubHabit& habit) {
        return habit.club.kind == club.kind && habit.club.label == club.details.label;
      });
      if (found != repertoire.end()) {
        found->carried = true;
      } else if (!is_putter(club)) {
        stand_in(club.kind, club.details.label);
      }
    }
  }
  std::ranges::stable_sort(repertoire, {}, [](const ClubHabit& habit) { return habit.club.kind; });
  return repertoire;
}

void add_part_swings(Repertoire& repertoire, std::span<const StatShot> shots) {
  constexpr std::size_t latest = 10;  // Part swings drift, so only the last few sessions count.
  Repertoire parts;
  for (const ClubHabit& full : repertoire) {
    for (const golf::SwingLength swing : {golf::SwingLength::three_quarter, golf::SwingLength::half}) {
      ClubHabit part{{full.club.kind, full.club.label, /*own=*/true, /*scaled=*/false, swing}};
      for (const StatShot& shot : shots) {
        const bool is_it = shot.swing == swing && shot.club == full.club.kind && shot.club_label == full.club.label;
        if (is_it && !shot.excluded && part.launches.size() < latest) part.launches.push_back(shot.launch);
      }
      if (part.launches.size() < min_part_swings) continue;
      // So few shots give the length, but would make the swing look steadier than it is.
      const physics::Launch typical = part.typical();
      part.launches = scattered_about({std::clamp(typical.speed_mps, 1.0, 0.9 * physics::limits::max_speed_mps),
                                       std::clamp(typical.vla_deg, 0.0, 80.0), 0,
                                       std::min(typical.spin_rpm, 0.75 * physics::limits::max_spin_rpm)});
      parts.push_back(std::move(part));
    }
  }
  repertoire.insert(repertoire.end(), parts.begin(), parts.end());
  std::ranges::stable_sort(repertoire, {}, [](const ClubHabit& habit) { return habit.club.kind; });
}

}  // namespace loftwire::analysis
