#include "golf/scoring/handicap.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "golf/league/standings.hpp"
#include "golf/scoring/format.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf {
namespace {

HandicapCard card_of_par_fours(int holes, int strokes, double rating, int slope) {
  HandicapCard card{{.holes = holes, .par = 4 * holes, .rating = rating, .slope = slope}};
  for (int hole = 0; hole < holes; ++hole)
    card.holes.push_back({4, hole + 1, strokes / holes + (hole < strokes % holes ? 1 : 0)});
  return card;
}

TEST(Handicap, StrokesAlwaysAddUpToTheHandicap) {
  for (const int holes : {1, 9, 18}) {
    for (int handicap = -20; handicap <= 54; ++handicap) {
      int sum = 0;
      for (int rank = 1; rank <= holes; ++rank) sum += strokes_received(handicap, rank, holes);
      EXPECT_EQ(sum, handicap);
    }
  }
  EXPECT_EQ(strokes_received(20, 2, 18), 2);
  EXPECT_EQ(strokes_received(-1, 18, 18), -1);
}

TEST(Handicap, ComesFromTheLowestOfTheLastTwenty) {
  std::vector cards{card_of_par_fours(18, 90, 71.5, 125), card_of_par_fours(9, 43, 35, 113)};
  EXPECT_FALSE(handicap_from(cards).index);
  cards.push_back(card_of_par_fours(18, 95, 72, 113));
  const Handicap three = handicap_from(cards);
  EXPECT_EQ(three.differentials[0].value, 16.7);
  EXPECT_EQ(three.index, 14.0);

  for (int strokes = 99; strokes >= 80; --strokes) cards.push_back(card_of_par_fours(18, strokes, 72, 113));
  EXPECT_EQ(handicap_from(cards).index, 11.5);
  EXPECT_EQ(course_handicap(11.5, {.holes = 18, .par = 72, .rating = 73.1, .slope = 130}), 14);
  EXPECT_EQ(course_handicap(-2, {.holes = 9, .par = 36, .rating = 35, .slope = 113}), -2);
}

TEST(Handicap, AHoleCountsAtMostNetDoubleBogeyOnceThereIsAnIndex) {
  std::vector cards(4, card_of_par_fours(18, 74, 72, 113));
  cards[0].holes[17].strokes = cards[3].holes[17].strokes = 12;
  EXPECT_EQ(handicap_from(cards).differentials[0].adjusted, 79);
  EXPECT_EQ(handicap_from(cards).differentials[3].adjusted, 76);
}

TEST(StrokeIndex, TheCoursesOwnStayAndTheRestGoByDifficulty) {
  CoursePlan plan = small_course::plan();
  EXPECT_THAT(stroke_ranks(rating_from_length(plan), {1, 2, 1, 2}), testing::ElementsAre(3, 1, 4, 2));
  plan.holes[0].stroke_index = 1;
  EXPECT_THAT(stroke_indexes(rating_from_length(plan)), testing::ElementsAre(1, 2));
}

TEST(Standings, TiesSharePointsAndOnlyAFirstFinishedCardEarnsAny) {
  const std::vector<LeagueEntry> field = ranked({{4, 0, {"ann"}, -9, 9, true},
                                                 {1, 0, {"Ann"}, 2, 9, true},
                                                 {2, 0, {"Bob", "Cy"}, 2, 9, true},
                                                 {3, 0, {"Di"}, -1, 3},
                                                 {5, 0, {"Ed"}, 5, 9, true}},
                                                false);
  ASSERT_EQ(field.size(), 4);
  EXPECT_EQ(field[1].position, 1);
  EXPECT_EQ(field[3].players[0], "Di");
  const std::vector<SeasonStanding> season = season_standings({field, {field[2]}});
  ASSERT_EQ(season.size(), 4);
  EXPECT_EQ(season[0].player, "Ed");
  EXPECT_EQ(season[0].points, 15 + 25);
  EXPECT_EQ(season[3].points, 21.5);
  EXPECT_EQ(season[3].position, 2);
}

TEST(Standings, AMergedPlayerKeepsTheirFinishedCardAndHasOneEvenOnceErased) {
  const std::vector<LeagueEntry> field = ranked({{1, 0, {"Ann"}, 0, 1},
                                                 {2, 0, {"Ann"}, 3, 9, true},
                                                 {3, 0, {"Player 4"}, 1, 9, true},
                                                 {3, 1, {"Player 4"}, 2, 9, true},
                                                 {4, 0, {"Player 4"}, 5, 9, true}},
                                                false);
  std::vector<int> scores;
  scores.reserve(field.size());
  for (const LeagueEntry& entry : field) scores.push_back(entry.score);
  EXPECT_EQ(scores, (std::vector{1, 3, 5}));
}

TEST(Standings, ACardThatLacksAHoleCannotWin) {
  const Scoresheet sheet{{4, 4}, {{"Ann", {0}, {{true, 6}, {true, 6}}}, {"Zed", {1}, {{true}, {true, 3}}}}};
  for (const FormatKind kind : {FormatKind::stroke, FormatKind::stableford}) {
    const Format& format = format_of(kind);
    EXPECT_EQ(position_of(0, sheet, format.result(sheet), format.traits()), 1);
    EXPECT_EQ(position_of(1, sheet, format.result(sheet), format.traits()), 2);
  }
}

}  // namespace

}  // namespace loftwire::golf
