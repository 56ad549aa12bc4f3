#include <random>

#include <fmt/format.h>

#include "config/balls.hpp"
#include "tests/server/core/test_core.hpp"

namespace loftwire::server {
namespace {

const std::vector<std::string> every_setting{"player", "hand", "club", "target_m", "aim_deg",
                                             "bag",    "air",  "wind", "ground",   "ball"};

/// The keys of the settings that differ.
std::vector<std::string> differences(const golf::BaySetup& a, const golf::BaySetup& b) {
  golf::SetupChanges changes(a, every_setting);
  changes.drop_same_as(b);
  return changes.keys();
}

std::string card_text(const golf::Round& round) {
  std::string text;
  for (const golf::Card& card : round.state().now.cards) {
    text +=
        fmt::format("{} is on {} at {}, with", card.golfer.name, card.strokes, card.ball.value_or(physics::Point{}).x);
    for (const golf::Score& score : card.scores) text += fmt::format(" {}", score.strokes);
    text += ". ";
  }
  return text;
}

std::string leaderboard_text(const golf::Game& game) {
  std::string text = fmt::format("{} in {}:", game.finished(), fmt::join(game.plan().bays, " "));
  for (const golf::GameEntry& entry : game.entries()) {
    text += fmt::format(" {} {} {} {} {};", entry.rank, entry.player, entry.bay, entry.shots, entry.score.value_or(-1));
  }
  return text;
}

/// Plays at random in three bays, and keeps its own account of what each bay's owner has chosen and of every card.
class RandomPlay {
 public:
  explicit RandomPlay(int seed) : random_(seed) {}

  void do_something() {
    const std::string bay = std::to_string(1 + below(3));
    const int choice = below(22);
    if (choice < 8) return hit(bay);
    if (choice < 11) return change_bay(bay);
    switch (choice) {
      case 11: return change_venue();
      case 12: return start_round(bay);
      case 13: return start_game(bay);
      case 14: return end_something(bay);
      case 15: return restart();
      case 16: return kill_during_a_shot(bay);
      case 17: return change_any_round();
      case 18: return undo_in_game(bay);
      default: return act_and_perhaps_undo(bay);
    }
  }

  void check() {
    for (const auto& [id, own] : own_) {
      const golf::Bay& shown = test_->events.bays.at(id);
      EXPECT_EQ(differences(shown.setup, test_->core.bays.at(id).setup), none);
      EXPECT_EQ(differences(test_->core.bays.own_setup(id), own), none) << "bay " << id;
      if (shown.round) cards_[shown.round_status.id] = card_text(*shown.round);
      if (shown.activity) continue;
      EXPECT_EQ(differences(shown.setup, own), none) << "bay " << id;
      EXPECT_EQ(shown.setup.conditions.landscape, physics::flat_landscape());
    }
    for (const auto& [id, game] : test_->events.games) leaderboards_[id] = leaderboard_text(*game);
    check_the_disk();
  }

  const MemoryDisk& disk() const { return disk_; }

 private:
  static inline const std::vector<std::string> none;

  int below(int limit) { return static_cast<int>(random_() % limit); }

  /// Every card and leaderboard that was ever shown follows from what is stored.
  void check_the_disk() const {
    for (const auto& [id, card] : cards_) {
      const SavedRound& saved = disk_.rounds.at(id);
      EXPECT_EQ(card_text(*golf::RoundLog(*saved.start, saved.log.events).now()), card) << "round " << id;
    }
    for (const auto& [id, leaderboard] : leaderboards_) {
      const SavedGame& saved = disk_.games.at(id);
      EXPECT_EQ(leaderboard_text(*golf::GameLog(*saved.start, saved.log.events).now()), leaderboard) << "game " << id;
    }
  }

  golf::SetupChanges some_changes(const std::vector<std::string>& keys) {
    golf::BaySetup values{.player = below(2) == 0 ? "Ann" : "Cy",
                          .hand = static_cast<golf::Hand>(below(2)),
                          .club = static_cast<golf::Club>(below(26)),
                          .target_m = 50.0 + below(3),
                          .aim_deg = 1.0 * below(3),
                          .conditions = {.air = {.altitude_m = 500.0 * below(3)},
                                         .wind = {.speed_mps = 2.0 * below(3)},
                                         .stimp_ft = 10.0 + below(2),
                                         .ball = config::shipped_balls().at(below(2))}};
    if (below(2) == 0) values.conditions.nets = {{.from = {-50, -5}, .to = {-50, 5}, .height_m = 3}};
    return {values, {keys.at(random_() % keys.size()), keys.at(random_() % keys.size())}};
  }

  void hit(const std::string& bay) {
    const golf::Bay shown = test_->events.bays.at(bay);
    const golf::Shot shot = test_->hit(bay, {10.0 + below(50), 15, 0, 4000})->shot;
    if (shown.round && shown.round->finished()) return;  // That shot has put the card away.
    golf::BaySetup played{shot.player,         shot.hand,       *shot.club,     shown.setup.target_m,
                          shot.stance.aim_deg, shown.setup.bag, shot.conditions};
    // On a course, the ground that no area covers is the course's, and a bay shows the range's.
    if (shown.round) played.conditions.surface = shown.setup.conditions.surface;
    EXPECT_EQ(differences(played, shown.setup), none);
    EXPECT_EQ(shot.conditions.landscape, shown.setup.conditions.landscape);
    EXPECT_EQ(shot.activity, shown.activity);
  }

  void change_bay(const std::string& bay) {
    golf::SetupChanges changes = some_changes(every_setting);
    const golf::Bay before = test_->events.bays.at(bay);
    test_->run<golf::Bay>([&](const auto& reply) { test_->core.bay_commands.change(everything, bay, changes, reply); });
    golf::SetupChanges unlocked = changes;
    for (const golf::LockedSetting& locked : before.locked) unlocked.take({std::string(locked.key)});
    const golf::BaySetup& shown = test_->events.bays.at(bay).setup;
    EXPECT_EQ(differences(unlocked.applied_to(shown), shown), none);

    if (before.round && !before.round->finished()) changes.take({"club", "target_m", "aim_deg"});
    if (before.activity && !before.round) changes.take({"target_m", "aim_deg"});
    // A new player brings the hand of their last shot, unless the change names one.
    const auto known = test_->core.players.find(changes.values().player);
    if (changes.has("player") && known && known->player.name != own_[bay].player)
      own_[bay].hand = known->hand().value();
    own_[bay] = changes.applied_to(own_[bay]);
  }

  void change_venue() {
    const golf::SetupChanges changes = some_changes({"air", "wind", "ground", "ball"});
    test_->core.bay_commands.change_venue(everything, changes, /*reset=*/false, [] {});
    test_->settle();
    for (auto& [id, own] : own_) own = changes.applied_to(own);
  }

  void start_round(const std::string& bay) {
    golf::RoundPlan plan{.holes = {1, 2}, .auto_putt = true, .max_wind_mps = 5.0 * below(2), .seed = below(100)};
    if (below(2) == 0) plan.players = {{"Dee"}, {"Eli", golf::Hand::left}};
    if (below(6) == 0) plan.practice = golf::Placing{1};
    EXPECT_TRUE(test_->start_round(bay, plan).result);
  }

  void start_game(const std::string& bay) {
    const golf::GameRequest request{{.kind = static_cast<golf::GameKind>(below(3)), .bays = {bay}, .shots = 2},
                                    true,
                                    some_changes({"air", "wind"})};
    const golf::GameRequest for_venue{.conditions = request.conditions};
    test_->run<golf::GameView>([&](const auto& reply) {
      test_->core.game_commands.start(everything, below(2) == 0 ? request : for_venue, reply);
    });
  }

  void end_something(const std::string& bay) {
    const std::optional<golf::ActivityId> activity = test_->events.bays.at(bay).activity;
    if (!activity || activity->kind == golf::ActivityKind::round) return void(test_->end_round(bay));
    const auto end = below(2) == 0 ? &GameCommands::finish : &GameCommands::take_down;
    test_->run<golf::GameView>(
        [&](const auto& reply) { (test_->core.game_commands.*end)(everything, activity->number, reply); });
  }

  golf::RoundChange some_decision() {
    const std::array<golf::RoundAction, 5> actions{golf::Mulligan{}, golf::PickUp{}, golf::AddPlayer{},
                                                   golf::RemovePlayer{below(2)},
                                                   golf::CorrectScore{.hole = 1, .strokes = 1 + below(9)}};
    return {actions.at(below(5))};
  }

  void act_and_perhaps_undo(const std::string& bay) {
    const std::shared_ptr<const golf::Round> before = test_->events.bays.at(bay).round;
    if (below(3) == 0) return void(test_->change_round(bay, {golf::Undo{}}));
    if (test_->change_round(bay, some_decision()).refusal || below(3) > 0) return;
    EXPECT_EQ(card_text(*test_->change_round(bay, {golf::Undo{}}).result.value().round), card_text(*before));
  }

  void change_any_round() {
    if (cards_.empty()) return;
    const int id = 1 + below(static_cast<int>(cards_.size()));
    const golf::RoundChange change = below(2) == 0 ? golf::RoundChange{golf::Resume{}} : some_decision();
    const auto answer = test_->run<RoundView>(
        [&](const auto& reply) { test_->core.round_commands.change(everything, id, change, reply); });
    if (answer.result) cards_[id] = card_text(*answer.result->round);
  }

  void undo_in_game(const std::string& bay) {
    const std::optional<golf::ActivityId> activity = test_->events.bays.at(bay).activity;
    if (!activity || activity->kind != golf::ActivityKind::game) return;
    test_->run<golf::GameView>(
        [&](const auto& reply) { test_->core.game_commands.undo(everything, activity->number, bay, {}, reply); });
  }

  void restart(const std::function<void()>& just_before = [] {}) {
    const std::map<std::string, golf::Bay> before = test_->events.bays;
    just_before();
    test_ = std::make_unique<TestCore>(disk_);
    test_->settle();
    for (const auto& [id, was] : before) {
      const golf::Bay& is = test_->events.bays.at(id);
      EXPECT_EQ(differences(is.setup, was.setup), none) << "bay " << id;
      EXPECT_EQ(is.activity, was.activity);
      EXPECT_EQ(is.left_out, was.left_out);
      EXPECT_EQ(is.round_status.revision, was.round_status.revision);
      EXPECT_EQ(is.round_status.undo, was.round_status.undo);
    }
  }

  /// The shot is flown but never committed, so nobody was told that it was accepted, and it leaves no trace.
  void kill_during_a_shot(const std::string& bay) {
    restart([&] {
      test_->core.pipeline.submit({.bay = bay, .strike = {{20, 20}}},
                                  {.on_saved = [](const auto& /*flight*/) { FAIL(); }});
      while (test_->threads.step()) continue;
    });
  }

  std::mt19937 random_;
  MemoryDisk disk_;
  std::unique_ptr<TestCore> test_ = std::make_unique<TestCore>(disk_);
  std::map<std::string, golf::BaySetup> own_{{"1", {}}, {"2", {}}, {"3", {}}};
  std::map<int, std::string> cards_;
  std::map<int, std::string> leaderboards_;
};

TEST(RandomPlay, ABayPlaysWhatItShowsKeepsItsOwnSetupAndLosesNoCard) {
  for (int seed = 0; seed < 12; ++seed) {
    RandomPlay play(seed);
    for (int step = 0; step < 250; ++step) {
      play.do_something();
      play.check();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
    }
    EXPECT_GT(play.disk().rounds.size(), 2);
    EXPECT_GT(play.disk().games.size(), 2);
  }
}

}  // namespace

}  // namespace loftwire::server
