#include <algorithm>
#include <numbers>
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "analysis/compare/comparison.hpp"
#include "analysis/compare/course_trial.hpp"
#include "golf/rule_error.hpp"
#include "tests/analysis/level_course.hpp"
#include "tests/analysis/reference_rows.hpp"

namespace loftwire::analysis {
namespace {

/// The standard library's shuffle and distributions differ between platforms.
void deal(std::vector<FlownShot>& shots, std::mt19937& random) {
  for (std::size_t left = shots.size(); left > 1; --left) std::swap(shots[left - 1], shots[random() % left]);
}

std::vector<StatShot> made_up_drives(int count, double speed_mps, double sideways, unsigned seed) {
  std::mt19937 random(seed);
  const auto normal = [&random] {
    double sum = -6;
    for (int i = 0; i < 12; ++i) sum += static_cast<double>(random()) * 0x1p-32;
    return sum;
  };
  std::vector<StatShot> shots(count, {.club = golf::Club::dr});
  for (StatShot& shot : shots)
    shot.launch = {speed_mps + 0.7 * normal(), 12 + 0.5 * normal(), sideways * normal(), 2800 + 200 * normal(),
                   2 * sideways * normal()};
  return shots;
}

/// Of 1,000 pairs of samples, the share in which the main measure is clear, and in which any is.
std::pair<double, double> shares_called_clear(const std::vector<StatShot>& shots, std::size_t each, double planted_m) {
  constexpr int tries = 1000;
  std::vector<FlownShot> flown = fly_and_choose(shots, {});
  std::mt19937 random(1);
  std::pair<double, double> shares;
  for (int attempt = 0; attempt < tries; ++attempt) {
    deal(flown, random);
    const std::vector a(flown.begin(), flown.begin() + static_cast<std::ptrdiff_t>(each));
    std::vector b(flown.end() - static_cast<std::ptrdiff_t>(each), flown.end());
    for (FlownShot& shot : b) shot.carry_m += planted_m;
    const std::vector<Difference> differences = compare(a, b);
    if (differences.front().verdict == Verdict::clear) shares.first += 1.0 / tries;
    if (std::ranges::count(differences, Verdict::clear, &Difference::verdict) > 0) shares.second += 1.0 / tries;
  }
  fmt::print("Clear in carry: {:.1f}%. In any measure: {:.1f}%.\n", 100 * shares.first, 100 * shares.second);
  return shares;
}

TEST(Compare, WelchsIntervalIsTheTextbooks) {
  const Difference difference = difference_of("x", {1, 2, 3, 4, 5}, {3, 4, 5, 6, 7});
  EXPECT_NEAR(difference.interval->high, 2 + 2.306, 0.001);  // Student's t with 8 degrees of freedom.
  EXPECT_NEAR(difference.interval->chance, 0.0805, 0.0001);
}

TEST(Compare, TwoSamplesOfARealClubDifferAboutOneTimeInTwenty) {
  std::vector<StatShot> shots;
  for (const ReferenceRow& row : reference_rows("gspro")) {
    if (row.at("club") == "I8") shots.push_back({.club = golf::Club::i8, .launch = launch_in(row)});
  }
  if (shots.empty()) GTEST_SKIP() << "no reference shots at " LOFTWIRE_REFERENCE_DATA;
  const auto [main, any] = shares_called_clear(shots, shots.size() / 2, 0);
  EXPECT_GE(main, 0.02);
  EXPECT_NEAR(any, 0.05, 0.02);
}

TEST(Compare, FindsFiveYardsInTwentyShotsASideOfASteadyPlayer) {
  const std::vector<StatShot> shots = made_up_drives(200, 62, 2, 1);
  EXPECT_GT(shares_called_clear(shots, 20, 5 * physics::units::yard).first, 0.9);
}

TEST(Compare, TheShotsThatItAsksForWouldTell) {
  const std::vector<StatShot> shots = made_up_drives(400, 62, 2, 2);
  std::vector<double> carries;
  for (const FlownShot& shot : fly_and_choose(shots, {})) carries.push_back(shot.carry_m);
  const double sd_m = spread_of(carries).sd;
  Difference small = difference_of("carry_m", {-sd_m, 0, sd_m}, {2.5 - sd_m, 2.5, 2.5 + sd_m});
  judge(small, 0.04);
  EXPECT_EQ(small.verdict, Verdict::noise);
  EXPECT_NEAR(shares_called_clear(shots, 3 + small.more_shots.value(), 2.5).first, 0.83, 0.08);
}

TEST(Compare, AMeasurementIsNeverSetAgainstAnEstimate) {
  const std::vector<StatShot> plain = made_up_drives(5, 62, 2, 1);
  std::vector<StatShot> with_club = plain;
  for (StatShot& shot : with_club) shot.club_data = {.speed_mps = 50, .attack_deg = 3};
  const std::vector<Difference> differences = compare(fly_and_choose(plain, {}), fly_and_choose(with_club, {}));
  const Difference& speed = *std::ranges::find(differences, "club_speed_mps", &Difference::measure);
  EXPECT_TRUE(speed.estimated);
  EXPECT_EQ(speed.size(), 0);
  EXPECT_EQ(std::ranges::count(differences, "attack_deg", &Difference::measure), 0);
}

CourseTrial trial_of(const std::vector<StatShot>& a, const std::vector<StatShot>& b) {
  golf::CoursePlan plan = level_course(6400, 30);
  plan.holes.resize(1);
  const golf::Bag preset{{golf::Club::dr, {62, 12, 0, 2800}},
                         {golf::Club::i7, {47, 18, 0, 6500}},
                         {golf::Club::pw, {38, 26, 0, 8500}},
                         {golf::Club::pt, {2, 1}}};
  return play_both(a, b, repertoire_of({}, preset), std::make_shared<const golf::Course>("level", plan), "",
                   BatchSimulator());
}

TEST(CourseTrial, TheSameShotsScoreTheSameButLeaveDoubt) {
  const std::vector<StatShot> shots = made_up_drives(20, 62, 3, 1);
  const CourseTrial trial = trial_of(shots, shots);
  EXPECT_EQ(trial.score_a, trial.score_b);
  EXPECT_NEAR(trial.score_a, 4.3, 0.4);  // Steady shots on a par 4 of 360 yd with no trouble.
  EXPECT_LT(trial.interval.low, -0.02);
  EXPECT_THROW(trial_of(shots, made_up_drives(4, 62, 3, 1)), golf::RuleError);
}

TEST(CourseTrial, SeldomTellsTwoSmallSamplesOfOneIronApart) {
  const auto irons = [](unsigned seed) {
    std::vector<StatShot> shots = made_up_drives(6, 52, 3, seed);
    for (StatShot& shot : shots) shot.club = golf::Club::i7;
    return shots;
  };
  int clear = 0;
  for (unsigned seed = 0; seed < 12; ++seed)
    clear += trial_of(irons(2 * seed), irons(2 * seed + 1)).interval.chance < 0.05 ? 1 : 0;
  EXPECT_LE(clear, 2);
}

TEST(CourseTrial, ALongerAndStraighterDriverSavesStrokes) {
  EXPECT_LT(trial_of(made_up_drives(20, 56, 5, 1), made_up_drives(20, 68, 1, 2)).interval.high, 0);
}

}  // namespace

}  // namespace loftwire::analysis
