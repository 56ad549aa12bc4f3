#include "analysis/rating.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <thread>

#include "golf/swing/computer_player.hpp"

namespace loftwire::analysis {
namespace {

constexpr int plays_per_hole = 200;

/// One of the two golfers that a rating is defined by.
struct ModelGolfer {
  golf::Skill skill;
  golf::ClubTables through_the_green;
  golf::ClubTables on_the_green;
};

/// The speeds are those of the driver and of the shortest wedge. Other clubs lie between, as in an ordinary bag.
golf::Bag model_bag(double driver_mps, double wedge_mps) {
  struct Row {
    golf::Club club;
    double share;
    double vla_deg;
    double spin_rpm;
  };
  using enum golf::Club;
  constexpr auto rows = std::to_array<Row>({{dr, 1, 12.5, 2900},
                                            {w3, 0.89, 12, 3800},
                                            {w5, 0.83, 13, 4500},
                                            {h4, 0.76, 14, 4800},
                                            {i5, 0.69, 14.5, 5200},
                                            {i6, 0.63, 16, 5800},
                                            {i7, 0.57, 18, 6500},
                                            {i8, 0.5, 20, 7300},
                                            {i9, 0.42, 22.5, 8000},
                                            {pw, 0.33, 25.5, 8500},
                                            {gw, 0.23, 28, 8700},
                                            {sw, 0.12, 31, 8700},
                                            {lw, 0, 34, 8200}});
  golf::Bag bag{{pt, {2.24, 1}}};
  for (const Row& row : rows)
    bag[row.club] = {std::lerp(wedge_mps, driver_mps, row.share), row.vla_deg, 0, row.spin_rpm};
  return bag;
}

ModelGolfer model_golfer(const golf::Bag& bag, const golf::Skill& skill, physics::Conditions conditions) {
  conditions.surface = physics::Surface::fairway;
  golf::ClubTables through_the_green(bag, conditions);
  conditions.surface = physics::Surface::green;
  return {skill, std::move(through_the_green), {bag, conditions}};
}

/// The scratch golfer drives 250 yd and the bogey golfer 200. Their errors are set so that a level course with no
/// trouble gets the ratings that its length alone gives.
std::array<ModelGolfer, 2> model_golfers(const physics::Conditions& conditions) {
  constexpr golf::Skill scratch{.putt_line_deg = 1.8,
                                .putt_pace = 0.07,
                                .full_swing_pace = 0.025,
                                .chip_pace = 0.1,
                                .start_line_deg = 2.2,
                                .curve_deg = 5,
                                .own_curve_deg = 0,
                                .mishit_share = 0.03};
  constexpr golf::Skill bogey{.putt_line_deg = 4.05,
                              .putt_pace = 0.145,
                              .full_swing_pace = 0.035,
                              .chip_pace = 0.23,
                              .start_line_deg = 3.1,
                              .curve_deg = 7,
                              .own_curve_deg = 0,
                              .mishit_share = 0.13};
  return {model_golfer(model_bag(62.8, 29), scratch, conditions), model_golfer(model_bag(52.3, 25), bogey, conditions)};
}

struct ScoreSpread {
  double mean = 0;
  double variance = 0;
};

/// One golfer's plays of one hole from one tee.
struct RatingTask {
  std::size_t hole = 0;
  std::size_t tee = 0;
  std::size_t golfer = 0;
  ScoreSpread scores;
};

ScoreSpread play_hole(const std::shared_ptr<const golf::Course>& course, const golf::Hole& hole, const golf::Tee& tee,
                      const ModelGolfer& golfer, const std::atomic<bool>& stop) {
  double sum = 0;
  double squares = 0;
  for (int play = 0; play < plays_per_hole && !stop; ++play) {
    // Every tee gets the same luck, so that it does not blur the differences between them.
    golf::ComputerPlayer player(hole.number * plays_per_hole + play, golfer.skill);
    golf::Round round(course, {.players = {{.tee = tee.name}},
                               .holes = {hole.number},
                               .gimme_m = 0.5,
                               .pin_set = play % physics::pin_set_count,
                               .ranks = {1}});
    while (const std::optional<golf::Turn> turn = round.turn()) {
      const golf::ChosenShot chosen =
          player.play(round, turn->on_green() ? golfer.on_the_green : golfer.through_the_green, {});
      golf::Shot shot{.strike = {chosen.launch}, .stance = {.aim_deg = turn->aim_deg}};
      round.prepare(shot);
      round.record(round.judge(shot, golf::fly(shot, {.soft_bodies = false})));
    }
    const double score = round.total(0).strokes;
    sum += score;
    squares += score * score;
  }
  const double mean = sum / plays_per_hole;
  return {mean, squares / plays_per_hole - mean * mean};
}

// A rating is the mean of the better half of a golfer's rounds. A round's score is close to normal, so that lies
// √(2/π) deviations below the mean. Each hole bears the part of this that it has of the variance of an 18-hole round.
void add_to_rating(golf::CourseRating& rating, const std::vector<RatingTask>& tasks) {
  std::array<double, 2> round_variance{};
  for (const RatingTask& task : tasks) {
    if (task.tee == 0)
      round_variance.at(task.golfer) += task.scores.variance * 18 / static_cast<double>(rating.holes.size());
  }
  for (const RatingTask& task : tasks) {
    const double deviation = std::sqrt(std::max(round_variance.at(task.golfer), 1.0));
    golf::TeeScores& scores = rating.holes[task.hole].tees[task.tee].scores;
    (task.golfer == 0 ? scores.scratch : scores.bogey) =
        task.scores.mean - std::sqrt(2 / std::numbers::pi) * task.scores.variance / deviation;
  }
  rating.simulated = true;
}

}  // namespace

std::optional<golf::CourseRating> rate_course(const std::shared_ptr<const golf::Course>& course, int threads,
                                              const std::atomic<bool>& stop) {
  const golf::CoursePlan& plan = course->plan();
  physics::Conditions conditions;
  conditions.air.altitude_m = plan.altitude_m.value_or(0);
  const std::array<ModelGolfer, 2> golfers = model_golfers(conditions);
  std::vector<RatingTask> tasks;
  for (std::size_t hole = 0; hole < plan.holes.size(); ++hole) {
    for (std::size_t tee = 0; tee < plan.holes[hole].tees.size(); ++tee)
      tasks.insert(tasks.end(), {{hole, tee, 0}, {hole, tee, 1}});
  }
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t place = next++; place < tasks.size(); place = next++) {
      RatingTask& task = tasks[place];
      const golf::Hole& hole = plan.holes[task.hole];
      task.scores = play_hole(course, hole, hole.tees[task.tee], golfers.at(task.golfer), stop);
    }
  };
  std::vector<std::jthread> others;
  for (int thread = 1; thread < threads; ++thread) others.emplace_back(work);
  work();
  others.clear();
  if (stop) return std::nullopt;
  golf::CourseRating rating = golf::rating_from_length(plan);
  add_to_rating(rating, tasks);
  return rating;
}

}  // namespace loftwire::analysis
