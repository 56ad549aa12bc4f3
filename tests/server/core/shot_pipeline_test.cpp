#include <gmock/gmock.h>

#include "tests/server/core/test_core.hpp"

namespace loftwire::server {
namespace {

using FlightAnswer = Answer<std::shared_ptr<const Flight>>;

void submit_at(TestCore& test, const std::string& bay, double speed_mps) {
  test.core.pipeline.submit({.bay = bay, .strike = {{speed_mps, 20, 0, 5000}}}, {});
}

TEST(ShotPipeline, FliesAShotOnceOnAWorkerAndAnswersOnlyAfterTheCommit) {
  MemoryDisk disk;
  TestCore test(disk);
  FlightAnswer answer;
  test.core.bay_commands.play(everything, "1", {{50, 15}}, answer.reply());
  EXPECT_TRUE(test.events.flights.empty());
  while (test.threads.step()) continue;
  ASSERT_EQ(test.events.flights.size(), 1);
  EXPECT_FALSE(answer.result);

  test.storage.commit();
  EXPECT_EQ(answer.result, test.events.flights[0]);
  EXPECT_EQ(disk.shots.at(1).outcome, test.events.flights[0]->trajectory.outcome());
  EXPECT_THAT(test.threads.priorities, testing::ElementsAre(Workers::Priority::live));
}

TEST(ShotPipeline, KeepsEachBaysOrderWhateverOrderWorkersFinishIn) {
  MemoryDisk disk;
  TestCore test(disk);
  for (int i = 0; i < 40; ++i) submit_at(test, i % 2 == 0 ? "1" : "2", 10 + i);
  EXPECT_EQ(test.threads.waiting_jobs(), 40);
  test.settle();
  std::map<std::string, std::vector<double>> speeds;
  for (const auto& flight : test.events.flights)
    speeds[flight->shot.bay].push_back(flight->shot.strike.launch.speed_mps);
  for (const auto& [bay, each] : speeds) {
    EXPECT_EQ(each.size(), 20);
    EXPECT_TRUE(std::ranges::is_sorted(each)) << bay;
  }
}

TEST(ShotPipeline, StartsEachStrokeWhereTheLastStoppedAndACommandBetweenThem) {
  MemoryDisk disk;
  TestCore test(disk);
  test.start_round("1");
  Answer<golf::Bay> undo;
  submit_at(test, "1", 15);
  submit_at(test, "1", 16);
  test.core.round_commands.change_in_bay(everything, "1", {golf::Undo{}}, undo.reply());
  submit_at(test, "1", 17);
  EXPECT_EQ(test.threads.waiting_jobs(), 1);
  test.settle();
  const double first_rest_x = test.events.flights.at(0)->trajectory.outcome().rest.x;
  EXPECT_EQ(test.events.flights.at(1)->shot.stance.x, first_rest_x);
  EXPECT_EQ(test.events.flights.at(2)->shot.stance.x, first_rest_x);
  EXPECT_EQ(test.core.bays.at("1").round->turn()->stroke, 3);
  EXPECT_EQ(disk.shots.at(3).shot.activity, (golf::ActivityId{golf::ActivityKind::round, 1}));
}

TEST(ShotPipeline, RefusesEverySourceAlikeWhenItIsFullAndWakesThoseWhoWait) {
  MemoryDisk disk;
  config::Settings settings = three_bays();
  settings.max_queued_shots = 2;
  TestCore test(disk, settings);
  submit_at(test, "1", 10);
  submit_at(test, "2", 10);
  for (std::size_t source = 0; source < shot_source_names.size(); ++source) {
    EXPECT_THROW(test.core.pipeline.submit({.bay = "3", .source = static_cast<ShotSource>(source)}, {}), Error);
  }
  test.core.pipeline.when_clear("3", [&] { submit_at(test, "3", 10); });
  test.settle();
  EXPECT_EQ(disk.shots.size(), 3);
}

TEST(ShotPipeline, LetsNoBayWithANetFillTheQueueOrTakeMoreThanOneWorker) {
  MemoryDisk disk;
  TestCore test(disk);
  test.core.bays.change_setup(
      "1", {{.conditions = {.nets = {{.from = {200, -5}, .to = {200, 5}, .height_m = 3}}}}, {"ground"}});
  for (std::size_t i = 0; i < ShotPipeline::max_slow_shots_per_bay; ++i) submit_at(test, "1", 10);
  EXPECT_THAT(test.threads.priorities, testing::SizeIs(1));
  EXPECT_TRUE(test.core.pipeline.obstacle("1"));
  EXPECT_FALSE(test.core.pipeline.obstacle("2"));
}

TEST(ShotPipeline, OnlyAShotThatMeetsANetWaitsForTheSlowWorker) {
  MemoryDisk disk;
  TestCore test(disk);
  test.core.bays.change_setup(
      "1", {{.conditions = {.nets = {{.from = {20, -5}, .to = {20, 5}, .height_m = 5}}}}, {"ground"}});
  for (const double vla_deg : {40, 8}) {
    const std::shared_ptr<const Flight> flight = test.hit("1", {40, vla_deg, 0, 3000});
    EXPECT_EQ(flight->trajectory.outcome(), golf::outcome_of(flight->shot));
  }
  using enum Workers::Priority;
  EXPECT_THAT(test.threads.priorities, testing::ElementsAre(live, live, live_slow));
}

TEST(ShotPipeline, FinishesWhatItAdmittedBeforeItStops) {
  MemoryDisk disk;
  TestCore test(disk);
  submit_at(test, "1", 10);
  std::size_t flown_at_stop = 0;
  test.core.pipeline.stop([&] { flown_at_stop = test.events.flights.size(); });
  EXPECT_THROW(submit_at(test, "2", 10), Error);
  test.settle();
  EXPECT_EQ(flown_at_stop, 1);
}

}  // namespace

}  // namespace loftwire::server
