#include "golf/round/round_log.hpp"

#include <gtest/gtest.h>

#include "golf/rule_error.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf {
namespace {

Stroke stroke_to(ShotId shot, int player, physics::Point ball) {
  return {.shot_id = shot, .player = player, .ball = ball};
}

TEST(RoundLog, TakesBackAGhostRollAndTheDriveThatWentToTheWrongPlayer) {
  RoundLog log(small_course::pair());
  log.add(stroke_to(1, 0, {1, 0}));
  log.add(stroke_to(2, 1, {200, 0}));
  EXPECT_EQ(log.last_event_text(), "Bob's stroke on hole 1");
  log.mark_suspect(1, "a ghost");
  ASSERT_EQ(log.recent_suspect().value().takes_back, 2);
  log.take_back(1);
  EXPECT_EQ(log.now()->turn()->golfer.name, "Ann");
  EXPECT_EQ(log.now()->turn()->stroke, 1);
  EXPECT_EQ(small_course::card(*log.now()).mulligans_left, 1);
  EXPECT_THROW(log.take_back(1), RuleError);
  EXPECT_THROW(log.undo(), RuleError);
}

TEST(RoundLog, ACorrectedScoreOutlastsAMulliganOnTheNextHole) {
  RoundLog log(small_course::solo());
  log.add(Decision{PickUp{}});
  log.add(stroke_to(1, 0, {100, 200}));
  EXPECT_THROW(log.add(Decision{CorrectScore{.hole = 2, .strokes = 4}}), RuleError);
  log.add(Decision{CorrectScore{.hole = 1, .strokes = 4}});
  log.add(Decision{Mulligan{}});
  EXPECT_EQ(log.now()->total(0).strokes, 4);
  EXPECT_FALSE(small_course::card(*log.now()).scores[0].picked_up);
}

TEST(RoundLog, FoldsALongPracticeIntoItsStart) {
  RoundLog log(small_course::solo({.practice = Placing{1}}));
  log.add(Decision{Placing{2}});
  for (std::size_t i = 1; i <= RoundLog::max_events; ++i) log.add(stroke_to(static_cast<ShotId>(i), 0, {}));
  EXPECT_EQ(log.events().size(), 1);
  EXPECT_EQ(RoundLog(*log.start(), log.events()).now()->hole().number, 2);
}

}  // namespace

}  // namespace loftwire::golf
