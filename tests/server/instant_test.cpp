// Flights go to `instant` displays over many turns of the loop. No display may be able to tell.

#include <csignal>
#include <list>

#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::ElementsAre;

/// Pairs of displays share a rate.
double rate_of_display(int index) { return 240 - 9 * (index - index % 2); }

std::list<TestDisplay> instant_displays(const RunningServer& server, int count) {
  std::list<TestDisplay> displays;
  for (int index = 0; index < count; ++index) {
    displays.emplace_back(server.stream_port(), Json{{"mode", "instant"}, {"rate_hz", rate_of_display(index)}});
  }
  return displays;
}

/// Reads from a `shot` to its `summary`, which it returns, and expects every position and nothing else in between.
Json expect_whole_flight(TestDisplay& display, double rate_hz) {
  const Json shot = display.next_of("shot");
  const std::vector<Json> seen = display.until("summary");
  const std::vector<Json> positions = of_type(seen, "position");
  EXPECT_EQ(positions.size() + of_type(seen, "event").size() + 1, seen.size());
  EXPECT_TRUE(std::ranges::all_of(seen, [&](const Json& message) { return message["shot_id"] == shot["shot_id"]; }));
  for (std::size_t i = 0; i + 1 < positions.size(); ++i) {
    EXPECT_NEAR(positions[i]["t"].get<double>() * rate_hz, static_cast<double>(i), 0.01);
  }
  const Json& last = positions.at(positions.size() - 1);
  EXPECT_LE(last["t"].get<double>() * rate_hz, static_cast<double>(positions.size()));
  EXPECT_EQ(last["pos"], seen.back()["rest"]);
  return seen.back();
}

TEST(InstantDisplays, GetEachFlightWholeAndLaterNewsAfterIt) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  monitor.ask(R"({"DeviceID":"test"})");
  std::list<TestDisplay> displays = instant_displays(server, 8);
  monitor.socket.send(shot_text(40, 30) + R"({"ClubData":{"Path":-2}})" + shot_text(400) + shot_text(41, 30));

  int index = 0;
  for (TestDisplay& display : displays) {
    const double rate_hz = rate_of_display(index++);
    EXPECT_EQ(mph_of(expect_whole_flight(display, rate_hz)), 40);
    std::vector<std::string> news;
    for (const Json& message : display.until("refused")) news.push_back(message["type"]);
    EXPECT_THAT(news, ElementsAre("club", "refused"));
    EXPECT_EQ(mph_of(expect_whole_flight(display, rate_hz)), 41);
  }
}

TEST(InstantDisplays, ThatFollowDifferentBaysEachKeepTheirOwnOrder) {
  const RunningServer server({"bays.assign=device"});
  TestDisplay wall(server.stream_port(), {{"mode", "instant"}, {"rate_hz", 120}});
  TestDisplay only_b(server.stream_port(), {{"mode", "instant"}, {"rate_hz", 120}, {"bays", Json::array({"b"})}});
  const TestMonitor in_a(server.monitor_port());
  const TestMonitor in_b(server.monitor_port());
  in_a.socket.send(shot_text(40, 30, "a") + shot_text(41, 30, "a"));
  in_b.socket.send(shot_text(42, 30, "b") + shot_text(43, 30, "b"));

  std::map<std::string, std::vector<double>> speeds;
  for (int shot = 0; shot < 4; ++shot) {
    const Json summary = expect_whole_flight(wall, 120);
    speeds[summary["bay"]].push_back(mph_of(summary));
  }
  EXPECT_THAT(speeds["a"], ElementsAre(40, 41));
  EXPECT_THAT(speeds["b"], ElementsAre(42, 43));
  for (const int mph : {42, 43}) EXPECT_EQ(mph_of(expect_whole_flight(only_b, 120)), mph);
}

TEST(InstantDisplays, ThatLeaveOrResubscribeInMidFlightCostNobodyAPosition) {
  const RunningServer server;
  std::list<TestDisplay> displays = instant_displays(server, 8);
  TestMonitor(server.monitor_port()).socket.send(shot_text(40, 30) + shot_text(41, 30));
  displays.front().until("shot");
  displays.pop_front();
  displays.back().send({{"type", "subscribe"}, {"bays", Json::array({"elsewhere"})}});
  EXPECT_EQ(mph_of(expect_whole_flight(displays.back(), rate_of_display(7))), 40);
  displays.back().until("subscribed");
  for (const int mph : {40, 41}) EXPECT_EQ(mph_of(expect_whole_flight(displays.front(), rate_of_display(1))), mph);
}

TEST(InstantDisplays, InAFloodKeepEveryShotAndSummaryInOrder) {
  constexpr int shots = 400;
  const RunningServer server({"stream.max_queue_kb=65536"});
  TestDisplay display(server.stream_port(), {{"mode", "instant"}, {"rate_hz", 20}});
  const TestMonitor monitor(server.monitor_port());
  std::string flood;
  for (int n = 0; n < shots; ++n) flood += shot_text(20 + n / 64.0, 30);
  monitor.socket.send(flood);
  for (int n = 0; n < shots; ++n) {
    const std::vector<Json> seen = display.until("summary");
    ASSERT_THAT(of_type(seen, "shot"), testing::SizeIs(1));
    ASSERT_NEAR(mph_of(seen.back()), 20 + n / 64.0, 1e-3);
    ASSERT_EQ(of_type(seen, "position").back()["pos"], seen.back()["rest"]);
  }
}

TEST(InstantDisplays, GetTheRestOfEveryFlightAtShutdown) {
  RunningServer server;
  std::list<TestDisplay> displays = instant_displays(server, 12);
  {
    TestDisplay witness(server.stream_port(), {{"mode", "summary"}});
    const TestMonitor monitor(server.monitor_port());
    monitor.socket.send(shot_text(12, 30) + shot_text(13, 30));
    for (int shot = 0; shot < 2; ++shot) witness.until("summary");
    server.process().signal(SIGTERM);
  }
  for (int index = 0; !displays.empty(); displays.pop_front(), ++index) {
    for (const int mph : {12, 13})
      EXPECT_EQ(mph_of(expect_whole_flight(displays.front(), rate_of_display(index))), mph);
  }
  EXPECT_EQ(server.process().wait(), 0);
}

}  // namespace
}  // namespace loftwire::test
