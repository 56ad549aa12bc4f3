#include <atomic>
#include <fstream>
#include <sstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/faults.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

const std::string ping_command = R"({"type":"ping"})";
const std::string simulate_request =
    "POST /api/v1/simulate HTTP/1.1\r\nHost: localhost\r\nContent-Length: 29\r\n\r\n{\"speed_mps\":50,\"vla_deg\":17}";
const Socket::Options small_window{.receive_buffer_bytes = 4096};

/// Seconds until the kernel probes the server's end of a quiet connection. Nothing if it is not going to.
std::optional<double> next_probe_s(int server_port, const Socket& client) {
  std::ifstream table("/proc/net/tcp");
  for (std::string line; std::getline(table, line);) {
    std::string place, local, remote, state, queues, timer;
    std::istringstream(line) >> place >> local >> remote >> state >> queues >> timer;
    if (local.ends_with(fmt::format(":{:04X}", server_port)) &&
        remote.ends_with(fmt::format(":{:04X}", client.local_port())) && timer.starts_with("02:")) {
      return std::stod("0x" + timer.substr(3)) / 100;
    }
  }
  return std::nullopt;
}

TEST(Fault, AResetAtAnyByteOfAMessageLeavesNothingBehind) {
  RunningServer server;
  const int listening = open_sockets(server);
  const auto cut_everywhere = [](int port, std::string_view message, bool websocket = false) {
    for (std::size_t cut = 0; cut < message.size(); ++cut) {
      const Socket socket(port);
      if (websocket) open_websocket(socket);
      socket.send(message.substr(0, cut));
      socket.reset_on_close();
    }
  };
  const std::string play = R"({"type":"play","bay":"1","speed_mps":50,"vla_deg":17})";
  cut_everywhere(server.monitor_port(), shot_text(100));
  cut_everywhere(server.stream_port(), play);
  cut_everywhere(server.http_port(), simulate_request);
  cut_everywhere(server.http_port(), websocket_text(play), true);
  expect_play(server);
  EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], testing::SizeIs(1));
  EXPECT_TRUE(eventually([&] { return open_sockets(server) == listening; }));
}

TEST(Fault, AResetWhileAnAnswerIsOwedLeavesNothingBehind) {
  RunningServer server({"max_queued_shots=2", "monitor.duplicate_window_s=0"});
  const int listening = open_sockets(server);
  const auto send_and_reset = [](int port, const std::string& bytes) {
    const Socket socket(port);
    socket.send(bytes);
    socket.reset_on_close();
  };
  for (int round = 0; round < 20; ++round) {
    send_and_reset(server.monitor_port(), repeated(shot_text(100), 10));
    send_and_reset(server.http_port(), repeated(simulate_request, 3));
    send_and_reset(server.http_port(), "GET /api/v1/export HTTP/1.1\r\nHost: localhost\r\n\r\n");
    send_and_reset(server.stream_port(), "{\"type\":\"replay\",\"bay\":\"1\",\"shot_id\":1}\n");
  }
  expect_play(server);
  EXPECT_TRUE(eventually([&] { return open_sockets(server) == listening; }));
}

// Waiting for the probes to fail would take a minute.
TEST(Fault, AQuietPeerOnAnyPortIsProbedWithinHalfAMinute) {
  const RunningServer server;
  for (const int port : {server.monitor_port(), server.stream_port(), server.http_port()}) {
    const Socket socket(port);
    std::optional<double> wait_s;
    ASSERT_TRUE(eventually([&] { return (wait_s = next_probe_s(port, socket)).has_value(); }));
    EXPECT_LE(wait_s, 30);
  }
}

TEST(Fault, PeersThatVanishHoldNobodyUpAndAreLetGo) {
  RunningServer server({"stream.stall_timeout_s=0.2", "http.idle_timeout_s=2", "monitor.duplicate_window_s=0"});
  const int listening = open_sockets(server);
  const TestDisplay display(server.stream_port(), {{"mode", "instant"}});
  const Socket browser(server.http_port());
  open_websocket(browser);
  browser.send(websocket_text(R"({"type":"subscribe","mode":"instant"})"));
  browser.receive_until("subscribed");
  const Socket client(server.http_port());
  for (const Socket* socket : {&display.socket, &browser, &client}) socket->vanish();

  TestMonitor monitor(server.monitor_port());
  for (int shot = 0; shot < 30; ++shot) ASSERT_EQ(monitor.ask(shot_text(150)), 200);
  EXPECT_TRUE(eventually([&] { return open_sockets(server) == listening + 1; }));
}

TEST(Fault, MessagesThatTrickleInAreUnderstoodWhileOthersAreServed) {
  const RunningServer server({"http.request_timeout_s=120"});
  TestDisplay other(server.stream_port());
  const auto trickle = [&](const Socket& socket, std::string_view message) {
    for (const char byte : message) {
      socket.send({&byte, 1});
      other.send({{"type", "ping"}});
      other.until("pong");
    }
  };
  TestMonitor monitor(server.monitor_port());
  trickle(monitor.socket, shot_text(100));
  EXPECT_EQ(monitor.answer()["Code"], 200);
  const Socket display(server.stream_port());
  trickle(display, ping_command + "\n");
  display.receive_until("pong");
  HttpClient client(server);
  trickle(client.socket, simulate_request);
  EXPECT_EQ(client.next_reply().status, 200);
  const Socket browser(server.http_port());
  open_websocket(browser);
  trickle(browser, websocket_text(ping_command));
  browser.receive_until("pong");
}

TEST(Fault, ARequestThatTricklesWithoutEndIsCutOff) {
  const RunningServer server({"http.request_timeout_s=0.2"});
  const Socket socket(server.http_port());
  socket.send("GET / HTTP/1.1\r\nCookie: ");
  EXPECT_TRUE(eventually([&] { return !socket.offer("x") || socket.readable(); }));
  EXPECT_THAT(socket.receive(), HasSubstr("http.request_timeout_s"));
}

TEST(Fault, ClientsThatAskAndNeverReadAreDisconnected) {
  RunningServer server({"stream.max_queue_kb=64", "http.idle_timeout_s=1", "http.request_timeout_s=1"});
  const int listening = open_sockets(server);
  const auto ask_until_cut_off = [](const Socket& socket, const std::string& question) {
    const std::string questions = repeated(question, 1000);
    EXPECT_TRUE(eventually([&] { return !socket.offer(questions); }));
  };
  const Socket display(server.stream_port(), small_window);
  ask_until_cut_off(display, ping_command + "\n");
  const Socket browser(server.http_port(), small_window);
  open_websocket(browser);
  ask_until_cut_off(browser, websocket_text(ping_command));
  const Socket client(server.http_port(), small_window);
  ask_until_cut_off(client, "GET /api/v1/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n");
  EXPECT_TRUE(eventually([&] { return open_sockets(server) == listening; }));
}

TEST(Fault, AMonitorThatNeverReadsPlaysOn) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  const Socket monitor(server.monitor_port(), small_window);
  // Each earns a refusal of about 100 bytes, and together they are more than the kernel holds.
  for (int batch = 0; batch < 10; ++batch) {
    monitor.send(repeated(shot_text(9000), 1000) + shot_text(100 + batch));
    ASSERT_EQ(mph_of(display.next_of("summary")), 100 + batch);
  }
}

TEST(Fault, AFloodOfGarbageIsSlowedBeforeItOverflowsADisplay) {
  RunningServer server({"monitor.max_shots_per_second=10", "stream.max_queue_kb=1024"});
  TestDisplay wall(server.stream_port(), {{"mode", "summary"}}, small_window);
  const Socket flood(server.monitor_port());
  flood.send(repeated("{x}", 20'000));  // As refusals, these are twice what may wait for the display.
  flood.reset_on_close();
  server.process().err().wait_for("is slowed");
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(100)), 200);
  EXPECT_LT(of_type(wall.until("summary"), "refused").size(), 20'000);
}

TEST(Fault, AMonitorThatIsSlowedLosesNothing) {
  const RunningServer server({"monitor.max_shots_per_second=10"});
  TestMonitor monitor(server.monitor_port());
  monitor.socket.send(repeated("{x}", 300) + shot_text(100));
  monitor.socket.half_close();
  for (int n = 0; n < 300; ++n) ASSERT_EQ(monitor.answer()["Code"], 501);
  EXPECT_EQ(monitor.answer()["Code"], 200);
}

TEST(Fault, AFloodFromOneMonitorPutsABoundedNumberOfShotsAheadOfAnother) {
  const RunningServer server({"bays.assign=device", "monitor.duplicate_window_s=0", "max_queued_shots=16"});
  TestMonitor flood(server.monitor_port());
  TestMonitor quiet(server.monitor_port());
  flood.ask(shot_text(100, 12, "flood"));
  quiet.ask(shot_text(100, 12, "quiet"));
  TestDisplay display(server.stream_port(), {{"mode", "summary"}, {"bays", Json::array({"quiet"})}});
  const std::jthread sender([&](const std::stop_token& stop) {
    const std::string shots = repeated(shot_text(100, 12, "flood"), 100);
    while (!stop.stop_requested() && flood.socket.offer(shots)) continue;
    flood.socket.reset_on_close();
  });
  for (int n = 0; n < 200; ++n) flood.answer();

  // Both shots of a pair arrive at once, so the ids between them are the flood's turns, whatever the machine's speed.
  // The padding is more than the server reads in one turn.
  for (int pair = 0; pair < 5; ++pair) {
    quiet.socket.send(shot_text(110, 12, "quiet") + std::string(9000, ' ') + shot_text(120, 12, "quiet"));
    Json first = display.next_of("summary");
    while (mph_of(first) != 110) first = display.next_of("summary");
    const Json second = display.next_of("summary");
    EXPECT_EQ(mph_of(second), 120);
    EXPECT_LT(second["shot_id"].get<int>() - first["shot_id"].get<int>(), 512);
    for (int n = 0; n < 2; ++n) EXPECT_EQ(quiet.answer()["Code"], 200);
  }
}

}  // namespace
}  // namespace loftwire::test
