#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// What a developer would write from docs/stream.md: cubic Hermite interpolation of one axis.
double along_path(const Json& knots, double t, int axis) {
  std::size_t i = 1;
  while (i + 1 < knots.size() && knots[i]["t"] <= t) ++i;
  const Json& a = knots[i - 1];
  const Json& b = knots[i];
  const double h = b["t"].get<double>() - a["t"].get<double>();
  const double s = h > 0 ? (t - a["t"].get<double>()) / h : 1;
  const auto at = [&](const Json& knot, const char* key) { return knot[key][axis].get<double>(); };
  return at(a, "pos") + s * s * (3 - 2 * s) * (at(b, "pos") - at(a, "pos")) +
         h * s * (1 - s) * ((1 - s) * at(a, "vel") - s * at(b, "vel"));
}

TEST(Stream, TwoMonitorsAndThreeDisplays) {
  const RunningServer server({"monitor.ports=[0,0]", "bays.assign=port"});
  const std::string left = std::to_string(server.monitor_port(0));
  const std::string right = std::to_string(server.monitor_port(1));
  TestDisplay everything(server.stream_port());
  TestDisplay left_only(server.stream_port(), {{"bays", {left}}, {"mode", "instant"}});
  TestDisplay right_only(server.stream_port(), {{"bays", {right}}, {"mode", "summary"}});

  EXPECT_EQ(TestMonitor(server.monitor_port(0)).ask(shot_text(4, 20)), 200);
  EXPECT_EQ(TestMonitor(server.monitor_port(1)).ask(shot_text(5, 20)), 200);

  const std::vector<Json> at_once = left_only.until("summary");
  EXPECT_EQ(mph_of(at_once.back()), 4);
  const std::vector<Json> brief = right_only.until("summary");
  EXPECT_EQ(mph_of(brief.back()), 5);
  EXPECT_THAT(of_type(brief, "position"), IsEmpty());

  std::map<std::string, std::vector<Json>> live;
  for (int shot = 0; shot < 2; ++shot) {
    for (const Json& message : everything.until("summary")) live[message["bay"]].push_back(message);
  }
  EXPECT_EQ(of_type(live[left], "position"), of_type(at_once, "position"));
  EXPECT_EQ(of_type(live[right], "summary"), of_type(brief, "summary"));
}

TEST(Stream, TheRateChangesNoResultAndThePathGivesTheSamePositions) {
  const RunningServer server;
  TestDisplay slow(server.stream_port(), {{"mode", "instant"}, {"rate_hz", 1}});
  TestDisplay fast(server.stream_port(), {{"mode", "instant"}, {"rate_hz", 240}});
  TestDisplay path(server.stream_port(), {{"mode", "path"}});
  TestMonitor(server.monitor_port()).ask(shot_text(160));

  const std::vector<Json> coarse = slow.until("summary");
  const std::vector<Json> fine = fast.until("summary");
  EXPECT_EQ(coarse.back(), fine.back());
  EXPECT_EQ(of_type(coarse, "event"), of_type(fine, "event"));
  EXPECT_EQ(of_type(fine, "position").back()["pos"], fine.back()["rest"]);

  const Json drawn = path.next_of("path");
  EXPECT_THAT(drawn["events"], SizeIs(of_type(fine, "event").size()));
  for (const Json& position : of_type(fine, "position")) {
    for (int axis = 0; axis < 3; ++axis) {
      ASSERT_NEAR(along_path(drawn["knots"], position["t"], axis), position["pos"][axis], 0.001) << position;
    }
  }
}

TEST(Stream, ALateDisplayIsToldTheLastShot) {
  const RunningServer server;
  TestDisplay early(server.stream_port(), {{"mode", "summary"}});
  EXPECT_EQ(early.hello["protocol"], 1);
  EXPECT_EQ(early.hello["bays"][0]["last_shot"], nullptr);
  TestMonitor(server.monitor_port()).ask(shot_text(120));
  const Json summary = early.next_of("summary");
  EXPECT_EQ(TestDisplay(server.stream_port()).hello["bays"][0]["last_shot"], summary);
}

TEST(Stream, AClientThatHalfClosesKeepsReceiving) {
  const RunningServer server;
  TestDisplay display(server.stream_port());
  display.socket.send(R"({"type":"subscribe","mode":"summary"})");
  display.socket.half_close();
  display.until("subscribed");
  TestMonitor(server.monitor_port()).ask(shot_text(120));
  EXPECT_EQ(mph_of(display.next_of("summary")), 120);
}

TEST(Stream, AClientThatClosesIsForgottenAtOnce) {
  RunningServer server;
  { const TestDisplay display(server.stream_port()); }
  EXPECT_THAT(server.process().err().wait_for("disconnected"), HasSubstr("display 127.0.0.1"));
}

TEST(Stream, ABadMessageGetsAnErrorAndChangesNothing) {
  const RunningServer server;
  TestDisplay display(server.stream_port());
  display.socket.send("{\"type\":\"subscribe\",\"mode\":\"path\",\"rate_hz\":0}\n" + std::string(100'000, 'x') + "\n");
  EXPECT_THAT(display.next_of("error")["message"].get<std::string>(), HasSubstr("rate_hz"));
  EXPECT_THAT(display.next_of("error")["message"].get<std::string>(), HasSubstr("64 KiB"));
  display.send({{"type", "subscribe"}});
  EXPECT_EQ(display.next_of("subscribed")["mode"], "live");
}

TEST(Stream, AWebPagePostingToEitherPortIsHungUpOn) {
  const RunningServer server;
  const std::string post = "POST / HTTP/1.1\r\nHost: localhost\r\n\r\n";
  TestDisplay watcher(server.stream_port(), {{"mode", "summary"}});
  const Socket to_stream(server.stream_port());
  to_stream.send(post + "{\"type\":\"subscribe\"}\n");
  EXPECT_THAT(to_stream.receive_to_end(), testing::Not(HasSubstr("subscribed")));
  const Socket to_monitor(server.monitor_port());
  to_monitor.send(post + shot_text(66));
  to_monitor.receive_to_end();
  TestMonitor(server.monitor_port()).ask(shot_text(77));
  EXPECT_EQ(mph_of(watcher.next_of("summary")), 77);
}

TEST(Stream, AFloodOfBadMessagesEndsTheConnection) {
  const RunningServer server;
  TestDisplay display(server.stream_port());
  std::string garbage;
  for (int line = 0; line < 20'000; ++line) garbage += "x\n";
  display.socket.send(garbage);
  Json last;
  while (const std::optional<Json> message = display.next()) last = *message;
  EXPECT_EQ(last["message"], "more than 200 bad messages in a second");
}

}  // namespace
}  // namespace loftwire::test
