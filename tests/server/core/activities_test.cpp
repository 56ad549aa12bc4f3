#include "tests/server/core/test_core.hpp"

namespace loftwire::server {
namespace {

struct QuietMonitor final : BayMonitor {
  const golf::MonitorStatus& status() const override { return monitor_status; }
  std::string_view address() const override { return "127.0.0.1"; }
  void on_setup(const golf::Bay& /*bay*/) override {}
  void on_other_shot(const Flight& /*flight*/) override {}
  void on_new_plan() override {}

  golf::MonitorStatus monitor_status;
};

TEST(Activities, AFinishedCardLetsItsBayExpireAndAnUnfinishedRoundDoesNot) {
  MemoryDisk disk;
  TestCore test(disk, {.bays = {.plan = {.assign = golf::Assign::device}}});
  QuietMonitor monitor;
  for (const std::string bay : {"finished", "unfinished"}) {
    test.core.bays.attach(bay, monitor);
    test.start_round(bay, {.holes = {1}});
    test.core.bays.detach(bay, monitor);
  }
  test.threads.advance(std::chrono::hours(2));
  test.change_round("finished", {golf::PickUp{}});
  test.threads.advance(std::chrono::hours(2));
  test.settle();
  EXPECT_EQ(test.core.bays.find("finished"), nullptr);
  EXPECT_NE(test.core.bays.find("unfinished"), nullptr);
  EXPECT_TRUE(disk.rounds.at(1).status.times.ended);
  EXPECT_EQ(disk.rounds.at(1).now->total(0).strokes, 9);
}

TEST(Activities, StrokesWhoseSavesWereLostAreSavedWithTheNext) {
  MemoryDisk disk;
  TestCore test(disk);
  test.start_round("1");
  test.hit("1", {10, 20});
  test.storage.failing = true;
  test.change_round("1", {golf::Undo{}});
  test.hit("1", {11, 20});
  test.hit("1", {12, 20});
  test.storage.failing = false;
  test.hit("1", {13, 20});
  const golf::Turn turn = test.core.bays.at("1").round->turn().value();
  EXPECT_EQ(turn.stroke, 4);
  EXPECT_EQ(TestCore(disk).core.bays.at("1").round->turn()->pos, turn.pos);
}

TEST(Activities, TwoScreensThatCorrectAnEndedRoundAtOnceBothCount) {
  MemoryDisk disk;
  TestCore test(disk);
  test.start_round("1");
  test.change_round("1", {golf::PickUp{}});
  test.change_round("1", {golf::PickUp{}});
  test.end_round("1");
  std::array<Answer<RoundView>, 2> answers;
  for (const int hole : {1, 2}) {
    test.core.round_commands.change(everything, 1, {golf::CorrectScore{.hole = hole, .strokes = 2 + hole}},
                                    answers.at(hole - 1).reply());
  }
  test.settle();
  EXPECT_EQ(disk.rounds.at(1).now->total(0).strokes, 3 + 4);
}

TEST(Activities, OfAStartAndTheDeletionOfItsCourseTheLaterIsRefused) {
  MemoryDisk disk;
  TestCore test(disk);
  RoundCommands& commands = test.core.round_commands;
  const auto delete_course = [&](const auto& reply) { commands.delete_course(everything, "small", reply); };
  Answer<golf::Bay> start;
  commands.start(everything, "1", {.course = "small"}, start.reply());
  EXPECT_EQ(test.run<std::string>(delete_course).refusal, ErrorKind::conflict);
  EXPECT_TRUE(start.result);

  test.end_round("1");
  Answer<std::string> deletion;
  delete_course(deletion.reply());
  EXPECT_EQ(test.start_round("1").refusal, ErrorKind::not_found);
  EXPECT_TRUE(deletion.result);
}

TEST(Activities, AStrokeInFlightWhenAGameTakesItsBayIsStillOnTheCard) {
  MemoryDisk disk;
  TestCore test(disk);
  test.start_round("1");
  test.core.pipeline.submit({.bay = "1", .strike = {{10, 20}}}, {});
  test.core.activities.start_game({.bays = {"1"}});
  test.settle();
  EXPECT_EQ(disk.rounds.at(1).now->turn()->stroke, 2);
  EXPECT_TRUE(test.events.games.at(1)->entries().empty());
  EXPECT_EQ(test.events.bays.at("1").round, nullptr);
}

Answer<golf::GameView> start_game(TestCore& test, const golf::GameRequest& request = {}) {
  return test.run<golf::GameView>(
      [&](const auto& reply) { test.core.game_commands.start(everything, request, reply); });
}

TEST(Activities, AGameCountsEveryShotBeforeItsFinishAndNoneBeforeItsStart) {
  MemoryDisk disk;
  TestCore test(disk);
  const auto hit_three_in_two_bays = [&] {
    for (const std::string bay : {"1", "1", "1", "2", "2", "2"})
      test.core.pipeline.submit({.bay = bay, .strike = {{10, 20}}}, {});
  };
  test.start_round("1", {.practice = golf::Placing{1}});
  hit_three_in_two_bays();
  EXPECT_TRUE(start_game(test, {{.bays = {"1", "2"}}, true}).result->game->entries().empty());
  EXPECT_EQ(disk.rounds.at(1).log.events.size(), 3);
  hit_three_in_two_bays();
  const auto finish =
      test.run<golf::GameView>([&](const auto& reply) { test.core.game_commands.finish(everything, 1, reply); });
  ASSERT_EQ(finish.result->game->entries().size(), 2);
  for (const golf::GameEntry& entry : finish.result->game->entries()) EXPECT_EQ(entry.shots, 3);
}

TEST(Activities, TheShotThatPutsACardAwayCostsNoShotOfTheGameThatItsBayJoins) {
  MemoryDisk disk;
  TestCore test(disk);
  test.start_round("1", {.holes = {1}});
  start_game(test);
  test.change_round("1", {golf::PickUp{}});
  EXPECT_EQ(test.hit("1")->shot.activity, std::nullopt);
  EXPECT_EQ(test.hit("1")->shot.activity, (golf::ActivityId{golf::ActivityKind::game, 1}));
  EXPECT_EQ(test.events.games.at(1)->entries().at(0).shots, 1);
}

TEST(Activities, NoGameLocksANewMonitorOutAndAnOpenOneOutlastsItsBays) {
  for (const bool open : {true, false}) {
    MemoryDisk disk;
    TestCore test(disk, {.bays = {.plan = {.assign = golf::Assign::device}, .max = 1}});
    QuietMonitor monitor;
    test.core.bays.attach("gone", monitor);
    start_game(test, open ? golf::GameRequest{} : golf::GameRequest{{.bays = {"gone"}}, true});
    test.core.bays.detach("gone", monitor);
    ASSERT_TRUE(test.core.bays.attach("new", monitor));
    EXPECT_EQ(test.events.games.at(1)->is_played_in("new"), open);
    EXPECT_EQ(test.events.games.at(1)->finished(), !open);
  }
}

TEST(Activities, ACommandThatWaitedForAShotIsRefusedIfItsBookingHasEnded) {
  MemoryDisk disk;
  TestCore test(disk);
  Core& core = test.core;
  test.run<golf::Bay>(
      [&](const auto& reply) { core.booking_commands.start(everything, "1", std::chrono::hours(1), reply); });
  const Rights customer{.watch = true, .bay = "1", .customer = core.tenancies.of("1").customer};
  Answer<std::shared_ptr<const Flight>> shot;
  std::array<Answer<golf::Bay>, 3> to_bay;
  std::array<Answer<golf::GameView>, 2> to_game;
  Answer<golf::Bay> ending;

  core.bay_commands.play(customer, "1", {{30, 20, 0, 5000}}, shot.reply());
  core.bay_commands.change(customer, "1", {{.club = golf::Club::i7}, {"club"}}, to_bay[0].reply());
  core.round_commands.end(customer, "1", to_bay[1].reply());
  core.drill_commands.end(customer, "1", to_bay[2].reply());
  core.game_commands.start(customer, {{.bays = {"1"}}, true}, to_game[0].reply());
  core.game_commands.undo(customer, 1, "1", std::nullopt, to_game[1].reply());
  core.booking_commands.end(everything, "1", ending.reply());
  test.settle();

  EXPECT_TRUE(shot.result && ending.result);
  for (const auto& answer : to_bay) EXPECT_EQ(answer.refusal, ErrorKind::unauthenticated);
  for (const auto& answer : to_game) EXPECT_EQ(answer.refusal, ErrorKind::unauthenticated);
  EXPECT_TRUE(test.events.games.empty());
}

TEST(Activities, TheComputersRoundCannotBeResumed) {
  MemoryDisk disk;
  TestCore test(disk);
  test.core.activities.start_round({"1"}, golf::small_course::solo(), /*demo=*/true);
  test.end_round("1");
  const auto answer = test.run<RoundView>(
      [&](const auto& reply) { test.core.round_commands.change(everything, 1, {golf::Resume{}}, reply); });
  EXPECT_EQ(answer.refusal, ErrorKind::not_found);
}

}  // namespace

}  // namespace loftwire::server
