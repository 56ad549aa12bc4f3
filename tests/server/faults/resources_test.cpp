#include <fstream>
#include <list>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/support/faults.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// Lets the server's memory grow by no more than this. The sanitizers need more for themselves, and get no cap.
void cap_memory(RunningServer& server, std::size_t more_bytes) {
  if (sanitized) return;
  std::ifstream status(fmt::format("/proc/{}/status", server.process().pid()));
  for (std::string word; status >> word && word != "VmData:";) continue;
  std::size_t kibibytes = 0;
  ASSERT_TRUE(status >> kibibytes);
  const rlimit limit{kibibytes * 1024 + more_bytes, kibibytes * 1024 + more_bytes};
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_DATA, &limit, nullptr), 0);
}

/// Sends twice the cap, or as much as the server takes.
void pour(const Socket& socket, std::string_view filler) {
  const std::string piece = repeated(filler, mebibyte / filler.size());
  for (int sent = 0; sent < (sanitized ? 2 : 64) && socket.offer(piece); ++sent) continue;
}

TEST(Fault, WithNoFileDescriptorsLeftPlayGoesOnAndAcceptingRecovers) {
  if (sanitized) GTEST_SKIP() << "UBSan opens a pipe to check an object's type, and reports an error if it cannot";
  RunningServer server;
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  monitor.reply_with(201);
  HttpClient client(server);
  client.ask("GET /healthz");
  constexpr rlimit few{48, 48};
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_NOFILE, &few, nullptr), 0);
  std::list<Socket> crowd;
  while (crowd.size() < few.rlim_max) crowd.emplace_back(server.stream_port());
  server.process().err().wait_for("cannot accept");

  TestMonitor waiting(server.monitor_port());
  waiting.socket.send(shot_text(110));
  EXPECT_EQ(monitor.ask(shot_text(100)), 200);
  EXPECT_EQ(mph_of(display.next_of("summary")), 100);
  EXPECT_EQ(client.get("/healthz")["status"], "ok");
  EXPECT_THAT(client.ask("GET /api/v1/shots").status, testing::AnyOf(200, 503));
  EXPECT_EQ(client.ask("GET /api/v1/server").status, 200);

  crowd.clear();
  EXPECT_EQ(waiting.answer()["Code"], 200);
  expect_play(server);
  EXPECT_THAT(client.get("/api/v1/shots")["shots"], testing::SizeIs(3));
}

TEST(Fault, InputPastEachLimitIsRefusedBeforeItEndsUnderAMemoryCap) {
  RunningServer server;
  expect_play(server);
  cap_memory(server, 32 * mebibyte);
  struct Case {
    int port;
    std::string start;
    std::string filler;
    std::string refusal;
    bool websocket = false;
  };
  const int http = server.http_port();
  const std::string post = "POST /api/v1/simulate HTTP/1.1\r\nHost: localhost\r\n";
  const std::string too_big = "\x88\x02\x03\xf1";  // A WebSocket's close, with code 1009.
  std::string fragment = websocket_text(std::string(100, 'x'));
  const std::string first_fragment = fragment.replace(0, 1, 1, '\x01');
  fragment[0] = '\0';
  const std::vector<Case> cases{
      {server.monitor_port(), R"({"DeviceID":")", "x", "64 KiB"},
      {server.monitor_port(), "", R"({"a":)", "501"},
      {http, "GET /", "x", " 414 "},
      {http, post + "Cookie: ", "x", " 431 "},
      {http, post, "a: b\r\n", " 431 "},
      {http, post + "Content-Length: 65537\r\n\r\n", "x", " 413 "},
      {http, post + "Transfer-Encoding: chunked\r\n\r\n", "8\r\nxxxxxxxx\r\n", " 413 "},
      {http, post + "Transfer-Encoding: chunked\r\n\r\n0\r\n", "a: b\r\n", " 431 "},
      {http, post + "Content-Length: 60000\r\n\r\n", "[", " 400 "},
      {http, "POST /api/v1/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 33554433\r\n\r\n", "x", " 413 "},
      {http, "POST /api/v1/import HTTP/1.1\r\nHost: localhost\r\nVia: x\r\nContent-Length: 33554432\r\n\r\n", "x",
       " 401 "},
      {http, websocket_head(std::uint64_t{1} << 40), "x", too_big, true},
      {http, first_fragment, fragment, too_big, true}};
  for (const Case& input : cases) {
    SCOPED_TRACE(input.start + input.filler);
    const Socket socket(input.port);
    if (input.websocket) open_websocket(socket);
    socket.send(input.start + repeated(input.filler, 120'000 / input.filler.size()));
    EXPECT_NO_THROW(socket.receive_until(input.refusal));
    pour(socket, input.filler);
  }

  TestDisplay display(server.stream_port());
  pour(display.socket, "x");
  display.socket.send("\n" + std::string(60'000, '[') + "\n");
  EXPECT_THAT(display.next_of("error").dump(), HasSubstr("64 KiB"));
  EXPECT_THAT(display.next_of("error").dump(), HasSubstr("32"));
  expect_play(server);
}

TEST(Fault, OnlyAFewLargeUploadsAreHeldAtOnce) {
  const RunningServer server;
  const auto start_upload = [](HttpClient& client) {
    client.socket.send(
        "POST /api/v1/import HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 30000000\r\n\r\n");
    return client.next_reply().status;
  };
  std::list<HttpClient> uploads;
  for (int n = 0; n < 4; ++n) EXPECT_EQ(start_upload(uploads.emplace_back(server)), 100);
  EXPECT_EQ(start_upload(uploads.emplace_back(server)), 503);
  expect_play(server);
  uploads.pop_front();
  EXPECT_TRUE(eventually([&] { return start_upload(uploads.emplace_back(server)) == 100; }));
}

TEST(Http, ARefusedRequestKeepsItsConnectionOnlyIfItsBodyIsSmall) {
  const RunningServer server;
  HttpClient client(server, from_afar);
  EXPECT_EQ(client.ask("POST /api/v1/import", std::string(16'384, 'x')).status, 401);
  EXPECT_EQ(client.ask("POST /api/v1/import", "x", {{"Content-Length", "00000001"}}).status, 401);
  EXPECT_EQ(client.ask("POST /api/v1/import", "", {{"Content-Length", "16385"}}).status, 401);
  EXPECT_EQ(client.socket.receive(), "");
}

}  // namespace
}  // namespace loftwire::test
