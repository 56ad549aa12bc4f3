#include "golf/game/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "golf/length_text.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

constexpr double long_drive_target_m = 300 * physics::units::yard;

void check_game_plan(const GamePlan& plan) {
  const auto fits = [](double length_m) { return length_m >= min_game_length_m && length_m <= max_game_length_m; };
  if (plan.bays.empty()) throw RuleError("a game needs at least one bay");
  if (plan.bays.size() > max_game_bays)
    throw RuleError("a game has at most " + std::to_string(max_game_bays) + " bays");
  if (plan.shots < 1 || plan.shots > max_game_shots) {
    throw RuleError("each player gets 1 to " + std::to_string(max_game_shots) + " shots");
  }
  if (plan.kind == GameKind::closest_to_pin && !fits(plan.target_m)) throw RuleError("the pin is too near or too far");
  if (plan.kind == GameKind::long_drive && !fits(plan.grid_width_m))
    throw RuleError("the grid is too narrow or too wide");
  if (plan.kind == GameKind::target_points && plan.targets.empty()) {
    throw RuleError("the range has no targets to score on; see range.targets");
  }
}

std::vector<std::string> without_repeats(const std::vector<std::string>& bays) {
  std::vector<std::string> once;
  for (const std::string& bay : bays) {
    if (std::ranges::find(once, bay) == once.end()) once.push_back(bay);
  }
  return once;
}

// The green is a zone, which displays learn of from the conditions. Its cup takes the place of the range's own.
void lay_green(physics::Conditions& conditions, physics::Point pin) {
  conditions.zone = {physics::Surface::green, {pin, std::clamp(pin.x / 10, 5.0, 15.0)}};
  physics::LandscapePlan ground = conditions.landscape->plan();
  ground.cups = {{pin}};
  conditions.landscape = physics::landscape_of(std::move(ground));
}

// The outer ring is worth a point for every 5 yd to the target.
ScoringTarget with_rings(const physics::Circle& target) {
  const double yards = distance({}, target.centre) / physics::units::yard;
  const int points = std::max(1, static_cast<int>(std::lround(yards / 5)));
  return {target.centre,
          {{{target.radius_m / 2, 5 * points}, {target.radius_m, 3 * points}, {2 * target.radius_m, points}}}};
}

int points_at(const std::vector<ScoringTarget>& targets, physics::Point place) {
  int best = 0;
  for (const ScoringTarget& target : targets) {
    for (const ScoringRing& ring : target.rings) {
      if (distance(place, target.centre) <= ring.radius_m) best = std::max(best, ring.points);
    }
  }
  return best;
}

double to_centimetre(double length_m) { return std::round(length_m * 100) / 100; }

}  // namespace

Game::Game(int id, GamePlan plan) : id_(id), plan_(std::move(plan)) {
  check_game_plan(plan_);
  plan_.bays = without_repeats(plan_.bays);
  if (const auto flag = pin()) lay_green(plan_.conditions, *flag);
  if (plan_.kind != GameKind::target_points) return;
  for (const physics::Circle& target : plan_.targets) targets_.push_back(with_rings(target));
}

GameAim Game::aim() const {
  if (targets_.empty()) return {.target_m = pin() ? plan_.target_m : long_drive_target_m};
  const auto miss_m = [&](const ScoringTarget& target) {
    return std::abs(distance({}, target.centre) - plan_.target_m);
  };
  const physics::Point centre = std::ranges::min_element(targets_, {}, miss_m)->centre;
  return {std::clamp(distance({}, centre), min_game_length_m, max_game_length_m), bearing_deg({}, centre)};
}

std::optional<physics::Point> Game::pin() const {
  if (plan_.kind != GameKind::closest_to_pin) return std::nullopt;
  return physics::Point{plan_.target_m, 0};
}

void Game::prepare(Shot& shot) const {
  const std::size_t entry = entry_of(shot.bay, shot.player);
  shot.conditions = plan_.conditions;
  shot.conditions.wind = for_shot(plan_.conditions.wind, entry < entries_.size() ? entries_[entry].shots : 0);
}

bool Game::is_played_in(const std::string& bay) const {
  return !finished_ && std::ranges::find(plan_.bays, bay) != plan_.bays.end();
}

GameShot Game::judge(const Shot& shot, const physics::Outcome& outcome) const {
  GameShot judged{.shot_id = shot.id, .player = shot.player, .bay = shot.bay};
  const std::size_t entry = entry_of(shot.bay, shot.player);
  if (entry == max_game_entries) {
    judged.text = "Not counted: the leaderboard is full";
  } else if (entry < entries_.size() && entries_[entry].shots >= plan_.shots) {
    judged.text = "Not counted: no shots left";
  } else {
    judged.counts = true;
    score(judged, outcome);
  }
  return judged;
}

void Game::record(const GameShot& shot) {
  if (!is_played_in(shot.bay)) return;
  last_ = shot;
  if (!shot.counts) return;
  const std::size_t index = entry_of(shot.bay, shot.player);
  if (index == entries_.size()) entries_.push_back({.player = shot.player, .bay = shot.bay});
  GameEntry& entry = entries_[index];
  if (entry.shots >= plan_.shots) return;  // Two players have been merged, and only their first shots count.
  ++entry.shots;
  entry.last_shot_id = shot.shot_id;
  if (plan_.kind == GameKind::target_points) {
    entry.score = entry.score.value_or(0) + shot.score.value_or(0);
  } else if (beats(shot.score, entry.score)) {
    entry.score = shot.score;
  }
  move_up(index);
}

void Game::join(const std::string& bay) {
  if (!finished_ && !is_played_in(bay)) plan_.bays.push_back(bay);
}

void Game::leave(const std::string& bay, bool closed) {
  std::erase(plan_.bays, bay);
  if (plan_.bays.empty() && !(plan_.open && closed)) finish();
}

std::size_t Game::entry_of(const std::string& bay, const std::string& player) const {
  const auto hit_it = [&](const GameEntry& entry) { return entry.bay == bay && entry.player == player; };
  return std::ranges::find_if(entries_, hit_it) - entries_.begin();
}

void Game::score(GameShot& shot, const physics::Outcome& outcome) const {
  const physics::Point rest = resting_place(outcome);
  if (outcome.surface == physics::Surface::water) {
    shot.text = "In the water";
  } else if (const auto flag = pin()) {
    shot.score = outcome.holed ? 0 : to_centimetre(distance(rest, *flag));
    shot.text = outcome.holed ? "Hole in one!" : length_text(*shot.score) + " from the pin";
  } else if (plan_.kind == GameKind::target_points) {
    const int points = points_at(targets_, rest);
    shot.score = points;
    shot.text = points == 0 ? "No points" : std::to_string(points) + (points == 1 ? " point" : " points");
  } else if (rest.x > 0 && std::abs(rest.z) <= plan_.grid_width_m / 2) {
    shot.score = to_centimetre(outcome.total_m);
    shot.text = length_text(*shot.score);
  } else {
    shot.text = "Outside the grid";
  }
}

bool Game::beats(const std::optional<double>& score, const std::optional<double>& other) const {
  if (!score || !other) return score.has_value();
  return plan_.kind == GameKind::closest_to_pin ? *score < *other : *score > *other;
}

// A score only ever improves, so only that entry can be out of place. It stays behind those that it merely equals.
void Game::move_up(std::size_t entry) {
  for (; entry > 0 && beats(entries_[entry].score, entries_[entry - 1].score); --entry) {
    std::swap(entries_[entry], entries_[entry - 1]);
  }
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const bool tied = i > 0 && entries_[i].score == entries_[i - 1].score;
    entries_[i].rank = tied ? entries_[i - 1].rank : static_cast<int>(i) + 1;
  }
}

}  // namespace loftwire::golf
