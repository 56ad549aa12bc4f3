#include <numeric>
#include <random>

#include <gmock/gmock.h>

#include "golf/gained/round_gained.hpp"
#include "physics/units.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf {
namespace {

namespace units = physics::units;

void log_shot_to(RoundLog& log, physics::Point place, bool holed = false) {
  const Round& round = *log.now();
  Shot shot{.id = std::ssize(log.events()) + 1};
  round.prepare(shot);
  const physics::Vec3 from = round.course().on_ground({shot.stance.x, shot.stance.z});
  const physics::Vec3 to = round.course().on_ground(place);
  log.add(round.judge(shot, {{{0, from, to - from}, {1, to, to - from}},
                             {},
                             {.rest = to, .surface = round.course().surface_at(place), .holed = holed}}));
}

template <typename Member>
auto each_stroke(const PlayedStrokes& played, Member member) {
  std::vector<std::decay_t<decltype(GainedStroke().*member)>> values;
  values.reserve(played.strokes.size());
  for (const GainedStroke& stroke : played.strokes) values.push_back(stroke.*member);
  return values;
}

TEST(ExpectedStrokes, AreThePublishedFiguresAndRiseWithTheHandicap) {
  const Baseline tour;
  EXPECT_NEAR(tour.expected({LieKind::tee, 400 * units::yard}), 3.99, 1e-9);
  EXPECT_NEAR(tour.expected({LieKind::fairway, 120 * units::yard}), 2.855, 1e-9);
  EXPECT_NEAR(tour.expected({LieKind::recovery, 600 * units::yard}), 5.58, 1e-9);
  EXPECT_NEAR(tour.expected({LieKind::green, 8 * units::foot}), 1.5, 1e-9);
  EXPECT_EQ(tour.expected({LieKind::green, 0.01}), 1);
  EXPECT_GT(tour.expected({LieKind::fairway, 900}), tour.expected({LieKind::fairway, 500}));
  EXPECT_NEAR(18 * Baseline::of_handicap(18).expected({LieKind::tee, 355 * units::yard}), 95, 0.5);
}

TEST(StrokesGained, AWorkedHole) {
  using enum StrokeGroup;
  RoundLog log(small_course::solo({.holes = {1}}));
  log_shot_to(log, {200, 0});
  log_shot_to(log, {250, 30});
  log_shot_to(log, {275, 0});
  log_shot_to(log, {297, 0});
  log_shot_to(log, {299.7, 0});
  const PlayedStrokes played = played_strokes(log).front();
  EXPECT_THAT(each_stroke(played, &GainedStroke::group),
              testing::ElementsAre(tee, approach, approach, around_green, putting, putting));
  EXPECT_EQ(played.strokes[2].from.lie, LieKind::sand);
  EXPECT_EQ(played.strokes.back().kind, GainedKind::gimme);
  EXPECT_NEAR(played.strokes[0].gained({}), 3.808 - 2.826 - 1, 0.002);  // From 328 yd to 109.
  EXPECT_EQ(played.costliest({}).front(), 1);
  EXPECT_EQ(std::tuple(played.fairways.hit, played.greens.hit, played.greens.of, played.putts), std::tuple(1, 0, 1, 2));
}

TEST(StrokesGained, APenaltyIsChargedToTheShotThatFoundTheTroubleAndAMulliganToNone) {
  RoundLog log(small_course::solo({.holes = {1}}));
  log_shot_to(log, {120, 0});
  log.add(Decision{Mulligan{}});
  log_shot_to(log, {200, -100});
  log_shot_to(log, {200, 40});
  log.add(Decision{Drop{DropKind::lateral}});
  log.add(Decision{PickUp{}});
  const PlayedStrokes played = played_strokes(log).front();
  EXPECT_THAT(each_stroke(played, &GainedStroke::cost), testing::ElementsAre(2, 2, 5));
  EXPECT_EQ(played.strokes[0].gained({}), -2);
  EXPECT_EQ(played.strokes[2].kind, GainedKind::picked_up);
  EXPECT_EQ(played.fairways.hit, 0);
}

TEST(StrokesGained, TheWeakestGroupIsJudgedAgainstGolfersOfTheSameLevel) {
  RoundLog log(small_course::solo({.holes = {1, 1, 1}}));
  while (!log.now()->finished()) {
    EXPECT_FALSE(played_strokes(log).front().weakest());
    for (const double x : {150, 292, 297, 298}) log_shot_to(log, {x, 0});
    log_shot_to(log, small_course::first_pin, /*holed=*/true);
  }
  EXPECT_EQ(played_strokes(log).front().weakest(), StrokeGroup::putting);
}

void play_at_random(RoundLog& log, std::mt19937& random) {
  const auto between = [&](double low, double high) {
    return std::lerp(low, high, static_cast<double>(random()) * 0x1p-32);
  };
  const Turn turn = log.now()->turn().value();
  const physics::Point pin = on_map(turn.pin);
  const int player = static_cast<int>(random() % log.now()->state().now.cards.size());
  switch (random() % 16) {
    case 0: log.add(Decision{PickUp{}}); break;
    case 1: log.add(Decision{Mulligan{}}); break;
    case 2: log.add(Decision{Drop{static_cast<DropKind>(random() % 3)}}); break;
    case 3: log.undo(); break;
    case 4:
      log.add(Decision{CorrectScore{.player = player, .hole_index = 0, .strokes = 1 + static_cast<int>(random() % 9)}});
      break;
    case 5: log.add(random() % 2 == 0 ? Decision{AddPlayer{}} : Decision{RemovePlayer{player}}); break;
    case 6: log_shot_to(log, pin, /*holed=*/true); break;
    case 7: log_shot_to(log, {between(101, 139), between(-25, 25)}); break;
    case 8: log_shot_to(log, {between(0, 300), -100}); break;
    case 9: log.add(Decision{Concede{static_cast<Concession>(random() % 2)}}); break;
    default: log_shot_to(log, pin + between(0.01, 0.4) * turn.to_pin_m * physics::heading(between(0, 360)));
  }
}

void expect_holes_add_up(const Round& round, const Card& card, const PlayedStrokes& played, const Baseline& baseline) {
  for (std::size_t index = 0; index < card.scores.size(); ++index) {
    const Hole& hole = *round.course().hole(round.state().plan.holes[index]);
    double sum = 0;
    for (const GainedStroke& stroke : played.strokes) sum += stroke.hole == hole.number ? stroke.gained(baseline) : 0;
    const int score = card.scores[index].strokes;
    EXPECT_NEAR(sum,
                score == 0 ? 0 : baseline.expected({LieKind::tee, length_of(hole, tee_of(hole, card.golfer))}) - score,
                1e-9);
  }
}

TEST(StrokesGained, OverAHoleTheyAddUpToTheExpectedScoreLessTheRealOne) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const FormatKind format = std::array{FormatKind::stroke, FormatKind::stableford, FormatKind::match}.at(seed % 3);
    RoundLog log(small_course::pair({.auto_putt = seed % 4 == 0, .mulligans = 2, .seed = seed, .format = format}));
    for (int tries = 0; tries < 200 && !log.now()->finished(); ++tries) {
      try {
        play_at_random(log, random);
      } catch (const RuleError&) {  // The rules did not allow it just now.
      }
    }
    const std::vector<PlayedStrokes> players = played_strokes(log);
    for (std::size_t player = 0; player < players.size(); ++player)
      expect_holes_add_up(*log.now(), small_course::card(*log.now(), player), players[player],
                          seed % 2 == 0 ? Baseline() : Baseline::of_handicap(15));
  }
}

TEST(StrokesGained, AHoleWhoseStrokesWentWithAnErasedPartnerIsLeftOut) {
  RoundLog log(small_course::pair());
  log_shot_to(log, {200, 0});
  ASSERT_TRUE(log.replace_player("Bob", ""));
  log_shot_to(log, small_course::first_pin, /*holed=*/true);
  log_shot_to(log, small_course::second_pin, /*holed=*/true);
  const PlayedStrokes played = played_strokes(log).front();
  EXPECT_THAT(each_stroke(played, &GainedStroke::hole), testing::ElementsAre(2));
  EXPECT_EQ(played.holes, 1);
}

TEST(StrokesGained, InAScrambleEachAttemptIsItsPlayersOwn) {
  RoundLog log(small_course::pair({.holes = {1}, .format = FormatKind::scramble}));
  log_shot_to(log, {200, 0});
  log_shot_to(log, {60, 40});
  log_shot_to(log, small_course::first_pin, /*holed=*/true);
  const std::vector<PlayedStrokes> players = played_strokes(log);
  EXPECT_EQ(players[0].strokes.size() + players[1].strokes.size(), 3);
  EXPECT_LT(players[1].strokes[0].gained({}), players[0].strokes[0].gained({}));
  EXPECT_EQ(players[0].holes, 0);
}

}  // namespace

}  // namespace loftwire::golf
