#include <filesystem>

#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

const Headers websocket_handshake{{"Connection", "Upgrade"},
                                  {"Upgrade", "websocket"},
                                  {"Sec-WebSocket-Version", "13"},
                                  {"Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ=="}};

Headers bearing(const std::string& token) { return {{"Authorization", "Bearer " + token}}; }

int status_of_change(HttpClient& client, const Headers& headers = {}, const std::string& bay = "1") {
  return client.ask("PATCH /api/v1/bays/" + bay, R"({"club":"PT"})", headers).status;
}

/// Sends a short text frame, masked with zeros, and reads on until the server's frames hold `wanted`.
std::string say_on_websocket(const HttpClient& client, const Json& message, std::string_view wanted) {
  const std::string text = message.dump();
  client.socket.send(std::string{'\x81', static_cast<char>(0x80 + text.size()), 0, 0, 0, 0} + text);
  std::string frames;
  while (frames.find(wanted) == std::string::npos) {
    const std::string more = client.socket.receive();
    if (more.empty()) throw std::runtime_error("the WebSocket closed after " + frames);
    frames += more;
  }
  return frames;
}

TEST(Access, OnlyARequestFromLoopbackToLoopbackWithNoProxyIsLocal) {
  const RunningServer server;
  HttpClient client(server);
  for (const char* host : {"localhost:8921", "127.0.0.1", "[::1]:8921"}) {
    EXPECT_EQ(status_of_change(client, {{"Host", host}}), 200) << host;
  }
  EXPECT_EQ(status_of_change(client, {{"Host", "192.168.1.20:8921"}}), 401);
  for (const char* header : {"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via"}) {
    EXPECT_EQ(status_of_change(client, {{header, "127.0.0.1"}}), 401) << header;
  }
}

TEST(Access, FromAfarAnyoneMayWatchButControlNeedsTheToken) {
  const RunningServer server;
  HttpClient client(server, from_afar);
  for (const char* path : {"/", "/healthz", "/metrics", "/api/v1/bays", "/api/v1/shots", "/api/v1/range"}) {
    const HttpReply reply = client.ask(std::string("GET ") + path);
    EXPECT_EQ(reply.status, 200) << path;
    EXPECT_THAT(reply.body, testing::Not(HasSubstr(server.token())));
  }
  for (const char* line : {"POST /api/v1/bays/1/shots", "POST /api/v1/bays/1/replay", "GET /api/v1/bays/1/remote"}) {
    EXPECT_THAT(client.ask(line).error(), HasSubstr("data folder")) << line;
  }
  EXPECT_EQ(status_of_change(client, bearing(server.token() + "x")), 401);
  EXPECT_EQ(status_of_change(client, bearing(server.token())), 200);
}

TEST(Access, WatchingCanBeForbidden) {
  const RunningServer server({"access.watching_needs_token=true"});
  HttpClient client(server, from_afar);
  for (const char* line : {"GET /metrics", "GET /api/v1/bays", "GET /api/v1/shots", "POST /api/v1/simulate"}) {
    EXPECT_EQ(client.ask(line).status, 401) << line;
  }
  EXPECT_EQ(client.get("/api/v1/server")["access"]["watch"], false);
  EXPECT_EQ(client.ask("GET /api/v1/bays", "", bearing(server.token())).status, 200);
  EXPECT_EQ(HttpClient(server).ask("GET /api/v1/bays").status, 200);

  EXPECT_EQ(client.ask("GET /ws", "", websocket_handshake).status, 101);
  HttpClient(server).ask("PATCH /api/v1/bays/1", R"({"player":"Secret"})");
  EXPECT_THAT(say_on_websocket(client, {{"type", "subscribe"}}, "needs a token"), testing::Not(HasSubstr("Secret")));
  EXPECT_THAT(say_on_websocket(client, {{"type", "auth"}, {"token", server.token()}}, "Secret"), HasSubstr("hello"));
}

TEST(Access, OnAStreamFromAfarCommandsNeedTheToken) {
  const RunningServer server;
  HttpClient client(server, from_afar);
  EXPECT_EQ(client.ask("GET /ws", "", websocket_handshake).headers["sec-websocket-accept"],
            "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
  const Json change{{"type", "set"}, {"bay", "1"}, {"club", "PT"}};
  say_on_websocket(client, change, "needs a token");
  say_on_websocket(client, {{"type", "auth"}, {"token", "guess"}}, "not a token");
  EXPECT_EQ(HttpClient(server).get("/api/v1/bays/1")["club"], "DR");
  say_on_websocket(client, {{"type", "auth"}, {"token", server.token()}}, "authenticated");
  say_on_websocket(client, change, R"("club":"PT")");
}

TEST(Access, ABaysTokenControlsOnlyThatBay) {
  const RunningServer server({R"(bays.named=[{"id":"1"},{"id":"2"}])", "public_url=https://golf.example/"});
  const Json link = HttpClient(server).get("/api/v1/bays/1/remote");
  const std::string token = link["token"];
  EXPECT_EQ(link["url"], "https://golf.example/remote?bay=1#token=" + token);
  HttpClient client(server, from_afar);
  EXPECT_EQ(status_of_change(client, bearing(token), "1"), 200);
  EXPECT_EQ(status_of_change(client, bearing(token), "2"), 403);
  EXPECT_EQ(client.ask("GET /api/v1/bays/2/remote", "", bearing(token)).status, 403);
  EXPECT_EQ(status_of_change(client, bearing("32" + token.substr(2)), "2"), 401);
}

TEST(Access, TheTokenIsPrivateAndSurvivesARestart) {
  const TempDir folder;
  const std::string first = RunningServer({"data_dir=" + folder.path()}).token();
  EXPECT_EQ(RunningServer({"data_dir=" + folder.path()}).token(), first);
  EXPECT_NE(RunningServer().token(), first);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder.path("token")).permissions(), perms::owner_read | perms::owner_write);
}

TEST(Access, AForeignOriginIsRefusedUnlessListed) {
  const RunningServer server({"http.allowed_origins=http://localhost:5173"});
  HttpClient client(server);
  for (const char* origin : {"http://evil.example", "null", "http://localhost:5174", "http://localhost.evil.example"}) {
    HttpReply reply = client.ask("PATCH /api/v1/bays/1", "{}", {{"Origin", origin}});
    EXPECT_EQ(reply.status, 403) << origin;
    EXPECT_FALSE(reply.headers.contains("access-control-allow-origin"));
    EXPECT_EQ(HttpClient(server, {{"Origin", origin}}).ask("GET /ws", "", websocket_handshake).status, 403);
  }
  EXPECT_EQ(status_of_change(client, {{"Origin", "http://localhost"}}), 200);
  HttpClient welcome(server, {{"Origin", "http://localhost:5173"}});
  EXPECT_THAT(welcome.ask("OPTIONS /api/v1/bays/1").headers["access-control-allow-methods"], HasSubstr("PATCH"));
  EXPECT_EQ(welcome.ask("GET /api/v1/bays").headers["access-control-allow-origin"], "http://localhost:5173");
  EXPECT_EQ(welcome.ask("GET /ws", "", websocket_handshake).status, 101);
}

TEST(Access, AForeignHostIsRefusedUnlessListed) {
  const RunningServer server({"http.allowed_hosts=golf.example"});
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  HttpClient client(server);
  for (const char* host :
       std::initializer_list<const char*>{"Golf.Example:443", "10.0.0.9", "[fd00::1]:1", machine.data()}) {
    EXPECT_EQ(client.ask("GET /", "", {{"Host", host}}).status, 200) << host;
  }
  for (const char* host : {"evil.example", "127.0.0.1.evil.example", "localhost.evil.example", "localhost/x"}) {
    EXPECT_THAT(client.ask("GET /", "", {{"Host", host}}).error(), HasSubstr("http.allowed_hosts")) << host;
  }
}

TEST(Access, MonitorsComeOnlyFromAllowedAddresses) {
  const RunningServer server({R"(monitor.allow=["127.0.1.0/24"])"});
  EXPECT_EQ(TestMonitor(server.monitor_port(), {.from = "127.0.1.9"}).ask(shot_text(100)), 200);
  EXPECT_THAT(Socket(server.monitor_port(), {.from = "127.0.2.9"}).receive_to_end(), HasSubstr("monitor.allow"));
}

TEST(Access, InAContainerTheLinkNeverNamesTheContainersOwnAddress) {
  const std::vector<std::string> serve{"serve", "--monitor-port", "0", "--stream-port", "0", "--http-port", "0"};
  EXPECT_THAT(Process(serve, "", {"container=loftwire"}).out().wait_for("Test shot"),
              HasSubstr("open http://localhost:"));
  const std::string told =
      Process(serve, "", {"container=loftwire", "LOFTWIRE_PUBLIC_URL=http://192.168.1.20:80"}).out().wait_for("█▄▄▄█");
  EXPECT_THAT(told, HasSubstr("http://192.168.1.20:80/#token="));
  EXPECT_THAT(told, HasSubstr("connector at 192.168.1.20"));
}

}  // namespace
}  // namespace loftwire::test
