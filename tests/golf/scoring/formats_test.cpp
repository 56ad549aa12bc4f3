#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "golf/round/round_log.hpp"
#include "golf/rule_error.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf {
namespace {

using small_course::card;
using small_course::hit_to;
using small_course::hole_it;
using testing::ElementsAre;

/// Each hole is the small course's par 4, and they get their strokes in the order of play.
Round round_of(FormatKind format, std::vector<Golfer> players, int holes, bool net = false) {
  return {small_course::course(),
          {.players = std::move(players), .holes = std::vector(holes, 1), .format = format, .net = net}};
}

Golfer off(const char* name, int handicap) { return {.name = name, .handicap = handicap}; }
Golfer in_group(const char* name, int group) { return {.name = name, .group = group}; }
FormatResult result_of(const Round& round) { return round.format().result(round.scoresheet()); }

/// Plays one hole, in which each player holes out in so many strokes.
void score_hole(Round& round, const std::vector<int>& strokes) {
  for (const int hole = round.hole_index(); round.turn() && round.hole_index() == hole;) {
    round.turn()->stroke == strokes.at(round.turn()->player) ? hole_it(round) : hit_to(round, {200, 0});
  }
}

void log_stroke(RoundLog& log, int group, std::optional<physics::Point> ball = {}) {
  log.add(Stroke{.player = static_cast<int>(log.now()->seen_from(group).turn().value().player),
                 .result = ball ? StrokeResult::in_play : StrokeResult::holed,
                 .ball = ball,
                 .group = group});
}

TEST(Formats, NetStrokePlayOverNineHolesWithAPlusHandicap) {
  Round round = round_of(FormatKind::stroke, {off("Ann", 11), off("Bob", -2)}, 9, true);
  for (int hole = 0; hole < 9; ++hole) score_hole(round, {5, 4});
  const Scoresheet sheet = round.scoresheet();
  EXPECT_EQ(sheet.sides[0].holes[1].score, 3);
  EXPECT_EQ(sheet.sides[0].holes[2].score, 4);
  EXPECT_EQ(sheet.sides[1].holes[6].score, 4);
  EXPECT_EQ(sheet.sides[1].holes[7].score, 5);
  EXPECT_EQ(result_of(round).sides[0].text, "-2");
  EXPECT_EQ(result_of(round).sides[1].text, "+2");
}

TEST(Formats, TheWorstScoreCanBeSet) {
  Round round = small_course::solo({.max_over_par = 2});
  score_hole(round, {9});
  EXPECT_EQ(card(round).scores[0].strokes, 6);
  EXPECT_TRUE(card(round).scores[0].picked_up);
}

TEST(Formats, StablefordPicksUpABallThatCannotScore) {
  Round round = round_of(FormatKind::stableford, {off("Ann", 3), off("Bob", -1)}, 3, true);
  score_hole(round, {4, 3});
  score_hole(round, {6, 6});
  score_hole(round, {7, 4});
  EXPECT_THAT(result_of(round).sides[0].marks, ElementsAre("3", "1", "0"));
  EXPECT_THAT(result_of(round).sides[1].marks, ElementsAre("3", "0", "1"));
  EXPECT_EQ(result_of(round).sides[0].text, "4 points");
  EXPECT_EQ(card(round).scores[2].strokes, 7);
  EXPECT_TRUE(card(round).scores[2].picked_up);
}

TEST(Formats, AMatchIsPlayedOffTheLowerHandicapAndEndsWhenItIsWon) {
  Round round = round_of(FormatKind::match, {off("Ann", -1), off("Bob", 1)}, 5, true);
  score_hole(round, {4, 5});
  EXPECT_EQ(result_of(round).standing, "All square with 4 to play");
  score_hole(round, {4, 4});
  score_hole(round, {5, 4});
  EXPECT_EQ(result_of(round).sides[0].text, "2 down");
  EXPECT_FALSE(round.finished());
  score_hole(round, {4, 4});
  EXPECT_EQ(result_of(round).standing, "Bob won 2 & 1");
  EXPECT_FALSE(round.turn());

  round.act(CorrectScore{.player = 0, .hole_index = 3, .strokes = 3});
  EXPECT_EQ(round.hole_index(), 4);
  score_hole(round, {3, 4});
  EXPECT_EQ(result_of(round).standing, "Match halved");
}

TEST(Formats, AStrokeAHoleOrAMatchCanBeConcededAndThatUndone) {
  RoundLog log(round_of(FormatKind::match, {{"Ann"}, {"Bob"}}, 4));
  log_stroke(log, 0, {{290, 0}});
  log.add(Decision{Concede{Concession::stroke, 0}});
  EXPECT_EQ(card(*log.now()).scores[0].strokes, 2);
  log.add(Decision{Concede{Concession::hole}});
  EXPECT_EQ(result_of(*log.now()).standing, "Ann 1 up with 3 to play");
  log.add(Decision{Concede{Concession::match, 0}});
  EXPECT_EQ(result_of(*log.now()).standing, "Bob won by concession");
  EXPECT_TRUE(log.now()->finished());
  log.undo();
  log.undo();
  EXPECT_EQ(log.now()->turn()->golfer.name, "Bob");
  EXPECT_EQ(log.now()->hole_index(), 0);
  EXPECT_THROW(small_course::pair().act(Concede{}), RuleError);
}

TEST(Formats, SkinsAreCarriedOverATieAndAPickUpWinsNone) {
  Round round = round_of(FormatKind::skins, {{"Ann"}, {"Bob"}, {"Cy"}}, 4);
  score_hole(round, {4, 4, 5});
  score_hole(round, {99, 99, 99});
  EXPECT_EQ(result_of(round).standing, "2 skins carried over");
  score_hole(round, {99, 9, 99});
  score_hole(round, {3, 4, 3});
  EXPECT_EQ(result_of(round).sides[1].text, "3 skins");
  EXPECT_EQ(result_of(round).standing, "1 skin not won");
}

TEST(Formats, AScramblePlaysOnFromTheBestBallOrTheOneThatIsChosen) {
  Round round = round_of(FormatKind::scramble, {off("Ann", 4), off("Bob", 10)}, 2, true);
  EXPECT_EQ(round.playing_handicap(1), 3);
  hit_to(round, {200, 0});
  EXPECT_EQ(round.turn()->lie.surface, physics::Surface::tee);
  hit_to(round, {210, 25});
  EXPECT_EQ(small_course::ball(round), (physics::Point{200, 0}));
  round.act(ChooseBall{1});
  hit_to(round, {120, 0});
  EXPECT_EQ(small_course::ball(round), (physics::Point{210, 25}));
  EXPECT_EQ(round.turn()->stroke, 2);
  EXPECT_THROW(round.act(ChooseBall{1}), RuleError);
  hit_to(round, {295, 0});
  hole_it(round);
  EXPECT_EQ(card(round, 1).scores[0].strokes, 3);
  EXPECT_EQ(result_of(round).sides[0].text, "-3");
}

TEST(Formats, AScrambleGoesOnWhenThePartnerWhoIsYetToHitLeaves) {
  Round round = round_of(FormatKind::scramble, {{"Ann"}, {"Bob"}}, 1);
  hit_to(round, {200, 0});
  round.act(RemovePlayer{1});
  EXPECT_EQ(round.turn()->stroke, 2);
}

TEST(Formats, BestBallCountsEachTeamsLowestNetScore) {
  Round round = round_of(FormatKind::best_ball, {off("Ann", 0), off("Bob", 2), off("Cy", -1), off("Di", 0)}, 2, true);
  score_hole(round, {4, 4, 3, 5});
  score_hole(round, {3, 6, 3, 3});
  EXPECT_EQ(round.scoresheet().sides[0].name, "Ann & Bob");
  EXPECT_EQ(result_of(round).sides[0].score, -2);
  EXPECT_EQ(result_of(round).sides[1].score, -2);
}

TEST(Formats, FoursomesTakeTurnsWhateverThePenalty) {
  Round round = round_of(FormatKind::foursomes, {off("Ann", 1), off("Bob", 2)}, 2, true);
  hit_to(round, {100, -100});
  EXPECT_EQ(round.turn()->golfer.name, "Bob");
  EXPECT_EQ(round.turn()->stroke, 3);
  hit_to(round, {200, 0});
  hole_it(round);
  EXPECT_EQ(round.turn()->golfer.name, "Bob");
  EXPECT_EQ(round.scoresheet().sides[0].holes[0].score, 3);
  EXPECT_THROW(round_of(FormatKind::foursomes, {{"Ann"}, {"Bob"}, {"Cy"}}, 1), RuleError);
}

TEST(Groups, NobodyWaitsInStrokePlayAndEachUndoesTheirOwn) {
  RoundLog log(round_of(FormatKind::stroke, {in_group("Ann", 0), in_group("Bob", 1)}, 3));
  log_stroke(log, 1, {{200, 0}});
  log_stroke(log, 0);
  log_stroke(log, 0);
  log.add(Decision{Mulligan{}, 1});
  EXPECT_EQ(log.now()->seen_from(0).hole_index(), 2);
  log.undo(0);
  EXPECT_EQ(log.now()->seen_from(0).hole_index(), 1);
  EXPECT_EQ(log.last_event_text(1), "Bob's mulligan");
  EXPECT_THROW(log.add(Decision{CorrectScore{.player = 0, .hole_index = 0, .strokes = 9}, 1}), RuleError);
}

TEST(Groups, AMatchKeepsToOneHoleAndNoUndoPullsItFromUnderTheOtherBay) {
  RoundLog log(round_of(FormatKind::match, {in_group("Ann", 0), in_group("Bob", 1)}, 3));
  log_stroke(log, 0);
  EXPECT_THAT(log.now()->seen_from(0).awaited(), ElementsAre(1));
  EXPECT_THROW(log.add(Decision{Concede{Concession::stroke, 1}, 1}), RuleError);
  log_stroke(log, 1);
  log_stroke(log, 1, {{200, 0}});
  EXPECT_THROW(log.undo(0), RuleError);
  log.undo(1);
  log.undo(0);
  EXPECT_THAT(log.now()->seen_from(1).awaited(), ElementsAre(0));
}

TEST(Groups, NoUndoShortensAHoleThatWasConceded) {
  RoundLog log(round_of(FormatKind::match, {in_group("Ann", 0), in_group("Bob", 1)}, 3));
  log_stroke(log, 0, {{200, 0}});
  log.add(Decision{Concede{Concession::stroke, 0}, 1});
  EXPECT_THROW(log.undo(0), RuleError);
}

TEST(Groups, SkinsStayWonAndGoOnWhenABaysOnlyPlayerLeaves) {
  RoundLog log(round_of(FormatKind::skins, {in_group("Ann", 0), in_group("Bob", 1)}, 2));
  log_stroke(log, 1);
  log.add(Decision{PickUp{}});
  log_stroke(log, 0);
  log.add(Decision{RemovePlayer{1}, 1});
  EXPECT_TRUE(log.now()->finished());
  EXPECT_EQ(result_of(*log.now()).sides[0].text, "1 skin");
  EXPECT_EQ(result_of(*log.now()).sides[1].text, "1 skin");
}

TEST(Formats, TheWinnerOfAMatchsLastHoleHasTheHonour) {
  Round round = round_of(FormatKind::match, {{"Ann"}, {"Bob"}}, 3);
  round.act(Concede{Concession::hole, 0});
  score_hole(round, {2, 2});
  EXPECT_EQ(round.turn()->golfer.name, "Bob");
}

TEST(Formats, APickUpInAScrambleKeepsThePartnersBall) {
  Round round = round_of(FormatKind::scramble, {{"Ann"}, {"Bob"}}, 1);
  hit_to(round, {200, 0});
  round.act(PickUp{});
  EXPECT_EQ(small_course::ball(round), (physics::Point{200, 0}));
}

TEST(Formats, AnErasedOpponentLeavesTheResultAsItWas) {
  RoundLog log(round_of(FormatKind::match, {{"Ann"}, {"Bob"}}, 2));
  log.add(Decision{Concede{Concession::hole, 0}});
  ASSERT_TRUE(log.replace_player("bob", ""));
  EXPECT_EQ(result_of(*log.now()).standing, "Player 3 1 up with 1 to play");
}

}  // namespace

}  // namespace loftwire::golf
