#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view their_answer = "{\"Code\":200, \"Message\":\"Theirs\"}\r\n";

void expect_exactly(const Socket& socket, std::string_view wanted) {
  std::string got;
  while (got.size() < wanted.size()) {
    const std::string more = socket.receive();
    if (more.empty()) break;
    got += more;
  }
  EXPECT_EQ(got, wanted);
}

void wait_for_relay(TestDisplay& display, const std::string& state) {
  while (display.next_of("bay")["monitor"]["relay"] != state) continue;
}

TEST(Relay, PassesBytesUnchangedBothWaysAndFollowsTheClub) {
  Listener simulator;
  simulator.listen();
  const RunningServer server({"monitor.forward=" + simulator.address()});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  const Socket monitor(server.monitor_port());
  const std::string sent = "\xEF\xBB\xBF " + shot_text(120) + "\r\njunk {oops} {\"x\": /* } */ 1}\n";
  monitor.send(sent.substr(0, 40));
  const auto theirs = simulator.accept();
  monitor.send(sent.substr(40));
  expect_exactly(*theirs, sent);
  EXPECT_EQ(mph_of(display.next_of("summary")), 120);

  const std::string replies = std::string(their_answer) + R"({"Code":201,"Player":{"Handed":"LH","Club":"PT"}})";
  theirs->send(replies);
  expect_exactly(monitor, replies);
  Json bay = display.next_of("bay");
  while (bay["club"] != "PT") bay = display.next_of("bay");
  EXPECT_EQ(bay["hand"], "LH");
  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/shots")["shots"].size(), 1);
  EXPECT_THAT(client.get("/api/v1/doctor")["connections"][0]["messages"].back()["reply"], HasSubstr("Theirs"));

  monitor.send(shot_text(5));
  monitor.half_close();
  expect_exactly(*theirs, shot_text(5));
  EXPECT_THAT(monitor.receive_to_end(), "") << "none of our own replies came";
  EXPECT_EQ(theirs->receive_to_end(), "");
}

TEST(Relay, AnswersByItselfWhileTheSimulatorIsGoneAndSendsNothingLate) {
  Listener simulator;
  const RunningServer server({"monitor.forward=" + simulator.address()});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  wait_for_relay(display, "down");
  for (int round = 0; round < 2; ++round) {
    monitor.reply_with(202);
    EXPECT_EQ(monitor.ask(shot_text(100 + round)), 200);
    EXPECT_EQ(HttpClient(server).get("/api/v1/doctor")["connections"][0]["findings"][0]["code"], "relay_down");
    const std::string relayed = shot_text(110 + round);
    simulator.listen();
    auto theirs = simulator.accept();
    wait_for_relay(display, "up");
    monitor.socket.send(relayed);
    expect_exactly(*theirs, relayed);
    theirs->send(their_answer.substr(0, their_answer.size() - 2));
    EXPECT_EQ(monitor.answer()["Message"], "Theirs");
    HttpClient(server).get("/api/v1/shots");  // By now our own answer to that shot has been let go.

    simulator.stop_listening();
    theirs->reset_on_close();
    theirs.reset();
    wait_for_relay(display, "down");
  }
  EXPECT_EQ(HttpClient(server).get("/api/v1/shots")["shots"].size(), 4);
}

TEST(Relay, ABayThatIsKnownByItsDeviceRelaysItsFirstShot) {
  Listener simulator;
  simulator.listen();
  const RunningServer server(
      {fmt::format(R"(bays.named=[{{"id":"left","device":"R10","forward":"{}"}}])", simulator.address())});
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(90)), 200);
  TestMonitor monitor(server.monitor_port());
  monitor.socket.send(shot_text(120, 12, "R10"));
  const auto theirs = simulator.accept();
  expect_exactly(*theirs, shot_text(120, 12, "R10"));
  theirs->send(their_answer);
  EXPECT_EQ(monitor.answer()["Message"], "Theirs");
}

TEST(Relay, ToOurselvesOrToNonsenseIsRefused) {
  const Listener ours;
  const std::string port = std::to_string(ours.port());
  const auto serve_with = [&](const std::string& setting) {
    return run_loftwire({"serve", "--set", "bind=127.0.0.1", "--monitor-port", port, "--stream-port", "0",
                         "--http-port", "0", "--set", setting});
  };
  for (const std::string key :
       {"monitor.forward=127.0.0.1:", "monitor.forward=localhost:", "monitor.dial=127.0.0.1:"}) {
    const Finished run = serve_with(key + port);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.err, HasSubstr("is this Loftwire itself"));
  }
  for (const std::string address : {"gspro", ":921", "gspro:0", "gspro:99999", "::1:921", "http://gspro:921"}) {
    EXPECT_THAT(serve_with("monitor.forward=" + address).err, HasSubstr("takes HOST:PORT")) << address;
  }

  // Only the resolver knows that this short form is ours.
  const RunningServer server({"monitor.ports=" + port, "monitor.forward=127.1:" + port});
  TestMonitor monitor(server.monitor_port());
  EXPECT_EQ(monitor.ask(shot_text(100)), 200);
  EXPECT_EQ(HttpClient(server).get("/api/v1/doctor")["connections"].size(), 1);
  EXPECT_EQ(HttpClient(server).ask("PATCH /api/v1/bays/1", R"({"forward":"127.0.0.1:1"})").status, 400);
}

TEST(DialOut, ConnectsToAMonitorThatComesGoesAndReturns) {
  Listener nova;
  const RunningServer server({"monitor.dial=" + nova.address()});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  EXPECT_EQ(HttpClient(server).get("/api/v1/doctor")["findings"][0]["code"], "dial_failed");
  std::unique_ptr<Socket> link;
  for (const int mph : {101, 102}) {
    nova.listen();
    link = nova.accept();
    nova.stop_listening();
    link->send(shot_text(mph));
    link->receive_until("Ball Data received");
    EXPECT_EQ(mph_of(display.next_of("summary")), mph);
    const Json report = HttpClient(server).get("/api/v1/doctor");
    EXPECT_EQ(report["dials"][0]["connected"], true);
    EXPECT_EQ(report["connections"][0]["dialled"], true);
    link.reset();
    while (display.next_of("bay")["monitor"]["connected"] == true) continue;
  }
}

}  // namespace
}  // namespace loftwire::test
