#include "tests/server/core/test_core.hpp"

namespace loftwire::server {
namespace {

struct QuietMonitor final : BayMonitor {
  const golf::MonitorStatus& status() const override { return monitor_status; }
  void on_setup(const golf::BaySetup& /*setup*/) override {}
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
  test.storage.backlog_is_full = true;
  test.change_round("1", {golf::Undo{}});
  test.hit("1", {11, 20});
  test.hit("1", {12, 20});
  test.storage.backlog_is_full = false;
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
  test.run<golf::GameView>([&](const auto& reply) {
    test.core.game_commands.start(everything, {{.bays = {"1"}}, true}, reply);
  });
  EXPECT_EQ(disk.rounds.at(1).now->turn()->stroke, 2);
  EXPECT_TRUE(test.events.games.at(1)->entries().empty());
  EXPECT_EQ(test.events.bays.at("1").round, nullptr);
}

}  // namespace

}  // namespace loftwire::server
