#include <random>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "protocol/json/round.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::protocol {
namespace {

class RandomRound {
 public:
  explicit RandomRound(int seed) : random_(seed), log_(start(static_cast<golf::FormatKind>(seed % 7))) {}

  const golf::RoundLog& log() const { return log_; }

  /// Tries a stroke or a decision in some group. One that is refused must change nothing.
  void step() {
    const std::string before = cards(*log_.now());
    const int group = below(log_.now()->groups());
    try {
      const int choice = below(10);
      if (choice == 0) log_.undo(group);
      if (choice > 0 && choice < 4) log_.add(golf::Decision{action(), group});
      if (choice >= 4) hit(group);
    } catch (const golf::RuleError&) {
      EXPECT_EQ(cards(*log_.now()), before);
    }
  }

  static std::string cards(const golf::Round& round) {
    const golf::RoundStatus status{.bays = std::vector<golf::GroupBay>(round.groups())};
    std::string text;
    for (int group = 0; group < round.groups(); ++group) text += round_document(round.seen_from(group), status);
    return text;
  }

 private:
  int below(int count) { return static_cast<int>(random_() % count); }

  golf::Round start(golf::FormatKind format) {
    golf::RoundPlan plan{
        .holes = {1, 2, 1}, .auto_putt = below(2) == 0, .mulligans = 2, .format = format, .net = below(2) == 0};
    const int groups = 1 + below(3);
    const int players = format == golf::FormatKind::match ? 4 : 4 + 2 * below(3);
    for (int player = 0; player < players; ++player)
      plan.players.push_back({.handicap = below(9) - 2, .group = player % groups});
    return {golf::small_course::course(), plan};
  }

  golf::RoundAction action() {
    const int player = below(5);
    const std::vector<golf::RoundAction> actions{
        golf::Mulligan{},
        golf::PickUp{},
        golf::PickUp{},
        golf::AddPlayer{},
        golf::RemovePlayer{player},
        golf::ChooseBall{player},
        golf::ChangeRules{.gimme_m = below(9)},
        golf::CorrectScore{.player = player, .hole = 1, .strokes = 1 + below(9)},
        golf::Drop{},
        golf::Concede{static_cast<golf::Concession>(below(2)), player}};
    return actions[below(static_cast<int>(actions.size()))];
  }

  void hit(int group) {
    const golf::Round round = log_.now()->seen_from(group);
    if (!round.turn()) return;
    const int off = below(12);
    log_.add(golf::Stroke{.player = static_cast<int>(round.turn()->player),
                          .result = off < 3 ? golf::StrokeResult::holed : golf::StrokeResult::in_play,
                          .penalty = off == 11 ? 1 : 0,
                          .ball = round.hole().pin + physics::Point{-2.0 * off, 0},
                          .on_green = off < 7,
                          .drops = {{.place = {200, 0}, .penalty = 1}},
                          .group = group,
                          .strokes_left = 0.1 * off});
  }

  std::mt19937 random_;
  golf::RoundLog log_;
};

TEST(SavedRound, GivesTheSameCardAfterARestartAtAnyStrokeAndNeverLeavesEveryoneWaiting) {
  int finished = 0;
  for (int seed = 0; seed < 14; ++seed) {
    RandomRound play(seed);
    const golf::Round start =
        restored_round(parse_json(to_text(saved_round(*play.log().start()))), golf::small_course::course());
    const auto course = golf::small_course::course();
    for (int step = 0; step < 70 && !play.log().now()->finished(); ++step) {
      play.step();
      const golf::Round& now = *play.log().now();
      std::vector<golf::RoundEvent> events = play.log().events();
      if (!events.empty()) events.back() = restored_round_event(parse_json(to_text(saved_round_event(events.back()))));
      ASSERT_EQ(RandomRound::cards(*golf::RoundLog(start, events).now()), RandomRound::cards(now))
          << "seed " << seed << ", step " << step;
      if (step % 10 == 0) {
        ASSERT_EQ(RandomRound::cards(restored_round(saved_round(now), course)), RandomRound::cards(now))
            << "seed " << seed;
      }
      ASSERT_NE(now.finished(), now.seen_from(now.first_group_with_turn()).turn().has_value()) << "seed " << seed;
    }
    finished += play.log().now()->finished() ? 1 : 0;
  }
  EXPECT_GT(finished, 0);
}

}  // namespace

}  // namespace loftwire::protocol
