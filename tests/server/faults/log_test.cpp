#include <csignal>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "server/platform/repeat_limit.hpp"
#include "tests/support/faults.hpp"

namespace loftwire::test {
namespace {

using server::RepeatLimit;
using testing::HasSubstr;

/// Stops the server, whose log must be JSON.
std::vector<Json> whole_log(RunningServer& server) {
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 0);
  const std::string text = server.process().err().all();
  std::vector<Json> lines;
  for (const std::string_view line : split(text, '\n')) lines.push_back(Json::parse(line));
  return lines;
}

struct Mentions {
  int written = 0;
  int left_out = 0;
};

Mentions mentions(const std::vector<Json>& log, std::string_view words) {
  Mentions found;
  for (const Json& line : log) {
    if (line["message"].get<std::string>().find(words) == std::string::npos) continue;
    line.contains("left_out") ? found.left_out += line["left_out"].get<int>() : ++found.written;
  }
  return found;
}

/// Far more lines than a pipe and the log's queue hold.
void overfill_log(const RunningServer& server) {
  TestDisplay display(server.stream_port());
  display.socket.send(std::string(20'000, '\n'));
  display.send({{"type", "ping"}});
  display.until("pong");
}

int admitted(RepeatLimit& limit, int lines, RepeatLimit::Clock::time_point now) {
  int count = 0;
  for (int n = 0; n < lines; ++n) count += limit.admit(0, fmt::format("monitor [::1]:{} refused: x", n), now) ? 1 : 0;
  return count;
}

TEST(RepeatLimit, AFloodBecomesOneLineAPeriodAndHidesNoOtherKind) {
  RepeatLimit limit;
  const RepeatLimit::Clock::time_point start;
  EXPECT_EQ(admitted(limit, 100, start), 20);
  EXPECT_TRUE(limit.admit(0, "monitor [::1]:7 connected", start));
  EXPECT_TRUE(limit.take_summaries(start).empty());
  EXPECT_EQ(limit.next_summary(), start + RepeatLimit::period);

  const RepeatLimit::Summary summary = limit.take_summaries(start + RepeatLimit::period).at(0);
  EXPECT_EQ(summary.left_out, 80);
  EXPECT_EQ(summary.last, "monitor [::1]:99 refused: x");
  EXPECT_EQ(admitted(limit, 3, start + RepeatLimit::period), 0);
  EXPECT_EQ(limit.take_summaries(start + 2 * RepeatLimit::period).at(0).left_out, 3);
  EXPECT_EQ(admitted(limit, 3, start + 2 * RepeatLimit::period), 3);
  EXPECT_EQ(limit.next_summary(), std::nullopt);
}

TEST(RepeatLimit, EndlessKindsAreLimitedToo) {
  RepeatLimit limit;
  std::size_t written = 0;
  for (std::size_t n = 1; n <= 500; ++n) written += limit.admit(0, "bay " + std::string(n, 'x'), {}) ? 1 : 0;
  EXPECT_EQ(written, RepeatLimit::max_kinds + RepeatLimit::lines_per_period);
}

TEST(Log, AsJsonIsAnObjectALineWhateverWasSent) {
  RunningServer server({"log.format=json", "log.level=trace", "bays.assign=device"});
  std::string every_byte;
  for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  display.socket.send(every_byte + "\n");
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(100, 12, R"("},\é)"));
  display.until("summary");
  EXPECT_EQ(monitor.ask("{\"\x01\xff\xc3\\\"\":]}"), 501);
  HttpClient(server).ask("GET /%22%0a%ff%5c");

  const std::vector<Json> log = whole_log(server);
  EXPECT_EQ(mentions(log, R"(bay "},\é shot 1: 100.0 mph)").written, 1);
  for (const Json& line : log) {
    EXPECT_THAT(line.at("time").get<std::string>(), testing::EndsWith("Z"));
    EXPECT_THAT(line.at("level").get<std::string>(), testing::AnyOf("trace", "debug", "info", "warning"));
  }
}

TEST(Fault, AReconnectStormIsCountedInTheLogAndEveryShotHasItsLine) {
  constexpr int rounds = 300;
  RunningServer server({"log.format=json"});
  const int listening = open_sockets(server);
  for (int round = 0; round < rounds; ++round) {
    TestMonitor monitor(server.monitor_port());
    const TestDisplay display(server.stream_port());
    const Socket browser(server.http_port());
    open_websocket(browser);
    ASSERT_EQ(monitor.ask(shot_text(60 + round / 8.0)), 200);
    ASSERT_EQ(monitor.ask(shot_text(9000)), 501);
    for (const Socket* socket : {&std::as_const(monitor).socket, &display.socket, &browser}) socket->reset_on_close();
  }
  EXPECT_TRUE(eventually([&] { return open_sockets(server) == listening; }));

  const std::vector<Json> log = whole_log(server);
  EXPECT_EQ(mentions(log, ": carry ").written, rounds);
  for (const auto& [words, times] : {std::pair{"connected to port", 1}, {"refused:", 1}, {"disconnected:", 3}}) {
    const Mentions found = mentions(log, words);
    EXPECT_EQ(found.written + found.left_out, times * rounds) << words;
    EXPECT_GT(found.left_out, found.written) << words;
  }
}

TEST(Fault, ABlockedLogHoldsUpNeitherPlayNorShutdown) {
  RunningServer server({"log.level=trace"});
  server.process().err().hold(true);
  overfill_log(server);
  expect_play(server);
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 0);
  server.process().err().hold(false);
  EXPECT_THAT(server.process().err().all(), testing::EndsWith("\n"));
}

TEST(Fault, ALogThatFlowsAgainSaysHowMuchWasLost) {
  RunningServer server({"log.level=trace"});
  server.process().err().hold(true);
  overfill_log(server);
  expect_play(server);
  server.process().err().hold(false);
  EXPECT_THAT(server.process().err().wait_for("bay 1 shot 1:"), HasSubstr("lines, since stderr did not keep up"));
}

}  // namespace
}  // namespace loftwire::test
