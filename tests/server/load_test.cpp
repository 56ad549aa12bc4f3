#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

double nth_speed(int n) { return 60 + n / 64.0; }

std::string volley(int shots) {
  std::string text;
  for (int n = 0; n < shots; ++n) text += shot_text(nth_speed(n));
  return text;
}

void expect_volley(TestDisplay& display, int shots) {
  for (int n = 0; n < shots; ++n) ASSERT_NEAR(mph_of(display.next_of("summary")), nth_speed(n), 1e-3);
}

TEST(Load, AFullQueueSlowsTheSenderAndKeepsOrder) {
  constexpr int shots = 1000;
  const RunningServer server({"max_queued_shots=4", "workers=4"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  const std::jthread sender([&] { monitor.socket.send(volley(shots)); });
  expect_volley(display, shots);
  for (int n = 0; n < shots; ++n) ASSERT_EQ(monitor.answer()["Code"], 200);
}

TEST(Load, AnyNumberOfWorkersGivesTheSameShots) {
  constexpr int shots = 50;
  std::vector<std::vector<Json>> runs;
  for (const char* workers : {"workers=1", "workers=7"}) {
    const RunningServer server({workers, "wind.speed_mps=5", "wind.from_deg=40"});
    TestDisplay display(server.stream_port(), {{"mode", "path"}});
    const TestMonitor monitor(server.monitor_port());
    monitor.socket.send(volley(shots));
    std::generate_n(std::back_inserter(runs.emplace_back()), shots, [&] { return display.next_of("path"); });
  }
  EXPECT_EQ(runs[0], runs[1]);
}

TEST(Load, ADisplayThatNeverReadsIsDisconnectedAndDelaysNobody) {
  RunningServer server({"stream.max_queue_kb=256", "monitor.duplicate_window_s=0"});
  const TestDisplay stalled(server.stream_port(), {{"mode", "instant"}}, {.receive_buffer_bytes = 4096});
  TestDisplay healthy(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  for (int batch = 0; batch < 10; ++batch) {
    monitor.socket.send(volley(50));
    expect_volley(healthy, 50);
  }
  EXPECT_THAT(server.process().err().wait_for("stream.max_queue_kb"), HasSubstr("loses positions"));
}

TEST(Load, ASlowDisplayLosesPositionsButNoShotOrSummary) {
  constexpr int shots = 40;
  RunningServer server({"stream.max_queue_kb=256"});
  TestDisplay slow(server.stream_port(), {{"mode", "instant"}}, {.receive_buffer_bytes = 16384});
  const TestMonitor monitor(server.monitor_port());
  monitor.socket.send(volley(shots));
  server.process().err().wait_for("loses positions");
  for (int n = 0; n < shots; ++n) {
    const std::vector<Json> seen = slow.until("summary");
    ASSERT_EQ(of_type(seen, "shot").at(0)["shot_id"], seen.back()["shot_id"]);
    ASSERT_NEAR(mph_of(seen.back()), nth_speed(n), 1e-3);
  }
}

TEST(Load, ADisplayThatStallsForLongIsDisconnected) {
  RunningServer server({"stream.stall_timeout_s=0.2"});
  const TestDisplay stalled(server.stream_port(), {{"mode", "instant"}}, {.receive_buffer_bytes = 4096});
  const TestMonitor monitor(server.monitor_port());
  monitor.socket.send(volley(20));
  EXPECT_THAT(server.process().err().wait_for("stream.stall_timeout_s"), HasSubstr("disconnecting display"));
}

TEST(Load, PastTheLimitOfShotsInTheAirTheOldestEndsAtOnce) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"rate_hz", 1}});
  const TestMonitor monitor(server.monitor_port());
  monitor.socket.send(shot_text(240, 30) + volley(256));
  EXPECT_EQ(mph_of(display.next_of("summary")), 240);
}

TEST(Shutdown, InMidFlightSendsTheRestAtOnceAndExitsCleanly) {
  for (const int signal : {SIGINT, SIGTERM}) {
    RunningServer server;
    std::vector<Json> rest;
    {
      TestDisplay display(server.stream_port());
      EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(170, 20)), 200);
      display.until("position");
      server.process().signal(signal);
      rest = display.until("summary");
      while (display.next()) continue;
    }
    EXPECT_EQ(of_type(rest, "position").back()["pos"], rest.back()["rest"]);
    EXPECT_GT(of_type(rest, "position").size(), 400);
    EXPECT_EQ(server.process().wait(), 0);
  }
}

TEST(Shutdown, UnderLoadShowsEveryShotThatWasAcknowledged) {
  RunningServer server({"max_queued_shots=16"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  const Socket monitor(server.monitor_port());
  monitor.send(volley(400));
  display.until("summary");
  server.process().signal(SIGTERM);

  int shown = 1;
  while (const auto message = display.next()) shown += (*message)["type"] == "summary" ? 1 : 0;
  const std::string replies = monitor.receive_to_end();
  int acknowledged = 0;
  for (auto at = replies.find(":200,"); at != std::string::npos; at = replies.find(":200,", at + 1)) ++acknowledged;
  EXPECT_EQ(shown, acknowledged);
  EXPECT_EQ(server.process().wait(), 0);
}

TEST(Startup, ANamedPortThatIsTakenIsFatal) {
  const RunningServer first;
  const Finished second = run_loftwire(
      {"serve", "--monitor-port", std::to_string(first.monitor_port()), "--stream-port", "0", "--http-port", "0"});
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_THAT(second.err, HasSubstr("--monitor-port"));
}

}  // namespace
}  // namespace loftwire::test
