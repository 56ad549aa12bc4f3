#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

Finished send_to(int port, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"send", "--port", std::to_string(port)});
  return run_loftwire(flags);
}

TEST(SendCommand, PlaysAPresetWithChangesAndPrintsTheReplies) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  const Finished run = send_to(server.monitor_port(), {"--club", "7i", "--speed", "101.7", "--axis", "-8"});
  EXPECT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.out, testing::EndsWith("200 Ball Data received\n"));

  const Finished alone =
      run_loftwire({"simulate", "--club", "7i", "--speed", "101.7", "--axis", "-8", "--format", "json"});
  const Json summary = display.next_of("summary");
  EXPECT_NEAR(mph_of(summary), 101.7, 1e-6);
  EXPECT_EQ(summary.at("launch").at("axis_deg"), -8);
  EXPECT_EQ(summary.at("rest"), Json::parse(alone.out).at("rest"));
}

TEST(SendCommand, FailsWhenTheShotIsRefused) {
  const RunningServer server;
  const Finished run = send_to(server.monitor_port(), {"--speed", "999", "--vla", "12", "--format", "json"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.out, HasSubstr(R"({"Code":501,)"));
  EXPECT_THAT(run.err, HasSubstr("(Speed) is 999 mph"));
}

TEST(SendCommand, TriesEachPortAndAdvisesWhenNoneListens) {
  const RunningServer server;
  const std::string closed = std::to_string(RunningServer().monitor_port());
  const std::string open = std::to_string(server.monitor_port());
  EXPECT_EQ(run_loftwire({"send", "--monitor-port", closed, "--monitor-port", open}).exit_code, 0);

  const Finished run = run_loftwire({"send", "--monitor-port", closed});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, testing::AllOf(HasSubstr(closed), HasSubstr("loftwire serve")));
}

TEST(SendCommand, SaysWhenThePortIsTheWrongOne) {
  const RunningServer server;
  const Finished run = send_to(server.stream_port(), {});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("is not a launch monitor port"));
}

TEST(WatchCommand, ShowsTheCardThatSimulateDoes) {
  const RunningServer server;
  Process watch({"watch", "--port", std::to_string(server.stream_port()), "--count", "1"});
  watch.err().wait_for("Watching");
  send_to(server.monitor_port(), {"--speed", "999", "--vla", "12"});
  send_to(server.monitor_port(), {"--club", "PW"});
  EXPECT_EQ(watch.wait(), 0);
  EXPECT_THAT(watch.err().all(), HasSubstr("Bay 1 refused a shot: ball speed"));

  const std::string card = run_loftwire({"simulate", "--club", "PW"}).out;
  const std::string numbers = card.substr(card.find(':'), card.find("\n\n") - card.find(':'));
  EXPECT_THAT(watch.out().all(), testing::AllOf(HasSubstr("Shot 1, bay 1"), HasSubstr(numbers), HasSubstr(" ft |")));
}

TEST(WatchCommand, FollowsOneBayAsJson) {
  const RunningServer server({"bays.assign=device"});
  Process watch(
      {"watch", "--port", std::to_string(server.stream_port()), "--bay", "b", "--count", "1", "--format", "json"});
  watch.err().wait_for("Watching");
  send_to(server.monitor_port(), {"--device", "a"});
  send_to(server.monitor_port(), {"--device", "b"});
  EXPECT_EQ(Json::parse(watch.out().all()).at("bay"), "b");
}

TEST(WatchCommand, LetsNoEscapeReachTheTerminal) {
  const RunningServer server({"bays.assign=device"});
  Process watch({"watch", "--port", std::to_string(server.stream_port()), "--count", "1"});
  watch.err().wait_for("Watching");
  TestMonitor(server.monitor_port()).ask(shot_text(100, 12, "\x1b[2J\u009b2J"));
  EXPECT_THAT(watch.out().all(), HasSubstr("Carry"));
  EXPECT_THAT(watch.out().all(), testing::Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\u009b"))));
}

TEST(WatchCommand, FailsWhenTheServerGoesAway) {
  RunningServer server;
  Process watch({"watch", "--port", std::to_string(server.stream_port())});
  watch.err().wait_for("Watching");
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 0);
  EXPECT_EQ(watch.wait(), 1);
  EXPECT_THAT(watch.err().all(), HasSubstr("closed the connection"));
}

TEST(WatchCommand, SaysWhenThePortIsTheWrongOne) {
  const RunningServer server;
  const Finished run = run_loftwire({"watch", "--port", std::to_string(server.monitor_port())});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("is not a display stream"));
}

}  // namespace
}  // namespace loftwire::test
