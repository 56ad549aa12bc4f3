#include "tests/support/faults.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace loftwire::test {

bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

int open_sockets(RunningServer& server) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", server.process().pid()))) {
    std::error_code closed_meanwhile;
    if (std::filesystem::read_symlink(entry, closed_meanwhile).string().starts_with("socket:")) ++count;
  }
  return count;
}

void expect_play(const RunningServer& server) {
  constexpr double mph = 123.25;
  static int calls = 0;  // Each call names another device, so that its shot is not taken for a resend.
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(mph, 12, "check " + std::to_string(++calls))), 200);
  Json summary = display.next_of("summary");
  while (mph_of(summary) != mph) summary = display.next_of("summary");
  HttpClient client(server);
  EXPECT_TRUE(eventually([&] { return client.ask("GET /api/v1/shots/" + summary["shot_id"].dump()).status == 200; }));
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

void open_websocket(const Socket& socket) {
  socket.send(
      "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  socket.receive_until("hello");
}

std::string websocket_head(std::uint64_t payload_bytes) {
  const int size_bytes = payload_bytes < 126 ? 0 : (payload_bytes < 65536 ? 2 : 8);
  const std::uint64_t size_code = size_bytes == 0 ? payload_bytes : (size_bytes == 2 ? 126 : 127);
  std::string head{'\x81', static_cast<char>(0x80 | size_code)};
  for (int place = size_bytes - 1; place >= 0; --place) head += static_cast<char>(payload_bytes >> (8 * place));
  return head + std::string(4, '\0');
}

}  // namespace loftwire::test
