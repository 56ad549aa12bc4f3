// What RFC 9110, 9112 and 6455 ask of a server.

#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string wedge_launch = R"({"speed_mps":40,"vla_deg":25})";
const std::string wedge_length = "Content-Length: " + std::to_string(wedge_launch.size()) + "\r\n";

HttpReply first_reply_to(const RunningServer& server, const std::string& bytes) {
  HttpClient client(server);
  client.socket.send(bytes);
  return client.next_reply();
}

TEST(HttpStandards, EveryAnswerHasADate) {
  const auto is_a_date = testing::MatchesRegex("[A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} [0-9]{4} [0-9:]{8} GMT");
  const RunningServer server({"http.max_connections=1"});
  HttpClient client(server);
  for (const char* line : {"GET /healthz", "GET /nothing", "HEAD /", "OPTIONS *", "GET /api/v1/export"}) {
    EXPECT_THAT(client.ask(line).headers["date"], is_a_date) << line;
  }
  EXPECT_EQ(client.ask("OPTIONS *").status, 204);
  HttpReply turned_away = HttpClient(server).next_reply();
  EXPECT_EQ(turned_away.status, 503);
  EXPECT_THAT(turned_away.headers["date"], is_a_date);
}

TEST(HttpStandards, AnOldClientGetsAnExportWithoutChunksAndThenAClose) {
  const RunningServer server;
  TestMonitor(server.monitor_port()).ask(shot_text(100));
  const Socket client(server.http_port());
  client.send("GET /api/v1/export HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
  const std::string reply = client.receive_to_end();
  const std::size_t body = reply.find("\r\n\r\n") + 4;
  EXPECT_THAT(reply.substr(0, body), HasSubstr("Connection: close"));
  EXPECT_THAT(reply.substr(0, body), Not(HasSubstr("Transfer-Encoding")));
  EXPECT_EQ(reply.substr(body), HttpClient(server).ask("GET /api/v1/export").body);
}

TEST(HttpStandards, ContinueGoesOnlyToANewClientWhoseBodyIsWanted) {
  const RunningServer server({"http.request_timeout_s=600"});
  const std::string expect = "Host: localhost\r\nExpect: 100-continue\r\n";
  const std::string post = "POST /api/v1/simulate HTTP/1.1\r\n" + expect;
  HttpClient client(server);
  client.socket.send(post + wedge_length + "\r\n");
  EXPECT_EQ(client.next_reply().status, 100);
  client.socket.send(wedge_launch);
  EXPECT_EQ(client.next_reply().status, 200);
  EXPECT_EQ(client.ask("GET /healthz").status, 200);

  EXPECT_EQ(first_reply_to(server, post + "Content-Length: 9000000\r\n\r\n").status, 413);
  EXPECT_EQ(first_reply_to(server, "POST /nothing HTTP/1.1\r\n" + expect + wedge_length + "\r\n").status, 404);

  const RunningServer impatient({"http.request_timeout_s=0.2"});
  EXPECT_EQ(first_reply_to(impatient, "POST /api/v1/simulate HTTP/1.0\r\n" + expect + wedge_length + "\r\n").status,
            408);
}

TEST(HttpStandards, AnAbsoluteTargetTakesThePlaceOfTheHostHeader) {
  const RunningServer server;
  const auto status_of = [&](const std::string& line, const std::string& host) {
    return HttpClient(server).ask(line, "", {{"Host", host}}).status;
  };
  EXPECT_EQ(HttpClient(server).get("http://localhost:1/api/v1/bays/1")["id"], "1");
  EXPECT_EQ(status_of("GET http://localhost/healthz", "other.example"), 200);
  EXPECT_EQ(status_of("GET http://other.example/healthz", "localhost"), 403);
  EXPECT_EQ(status_of("GET http://localhost/api/v1/doctor", "localhost"), 200);
  EXPECT_EQ(status_of("GET http://localhost/api/v1/doctor", "other.example"), 401) << "a proxy may have passed it on";
  for (const std::string target : {"http://ann@localhost/", "http:///healthz", "ftp://localhost/", "*"}) {
    EXPECT_EQ(status_of("GET " + target, "localhost"), 400) << target;
  }
}

TEST(HttpStandards, ARequestNeedsOneHostAndAVersionThatIsSpoken) {
  const RunningServer server;
  EXPECT_EQ(first_reply_to(server, "GET /healthz HTTP/1.1\r\nHost: localhost\r\nHost: localhost\r\n\r\n").status, 400);
  EXPECT_EQ(first_reply_to(server, "GET http://localhost/healthz HTTP/1.1\r\n\r\n").status, 400);
  EXPECT_EQ(first_reply_to(server, "GET /healthz HTTP/1.0\r\n\r\n").status, 200);
  EXPECT_EQ(first_reply_to(server, "GET /healthz HTTP/2.0\r\nHost: localhost\r\n\r\n").status, 505);
}

TEST(HttpStandards, OnlyTheChunkedTransferCodingIsTaken) {
  const RunningServer server;
  const auto status_of = [&](const std::string& codings, const std::string& version = "1.1") {
    return first_reply_to(server, "POST /api/v1/simulate HTTP/" + version +
                                      "\r\nHost: localhost\r\nTransfer-Encoding: " + codings + "\r\n\r\n1d\r\n" +
                                      wedge_launch + "\r\n0\r\n\r\n")
        .status;
  };
  EXPECT_EQ(status_of("Chunked"), 200);
  EXPECT_EQ(status_of("gzip, chunked"), 501);
  EXPECT_EQ(status_of("gzip\r\nTransfer-Encoding: chunked"), 501);
  for (const char* unframed : {"gzip", "chunked, gzip", "chunked, chunked", ""}) {
    EXPECT_EQ(status_of(unframed), 400) << unframed;
  }
  EXPECT_EQ(status_of("chunked", "1.0"), 400);
}

TEST(HttpStandards, AWebSocketNeedsAKeyOfSixteenBytesAndANewClient) {
  const RunningServer server;
  const auto handshake = [&](const std::string& key, const std::string& version = "1.1") {
    return first_reply_to(server, "GET /ws HTTP/" + version +
                                      "\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                                      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " +
                                      key + "\r\n\r\n");
  };
  const std::string key = "dGhlIHNhbXBsZSBub25jZQ==";
  EXPECT_EQ(handshake(key).headers["sec-websocket-accept"], "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
  EXPECT_EQ(handshake(key, "1.0").status, 426);
  for (const char* bad : {"", "!!!!!!!!!!!!!!!!!!!!!!==", "dGhlIHNhbXBsZSBub25jZQAA",
                          "dGhlIHNhbXBsZSBub25jZQA=", "dGhlIHNhbXBsZSBub25jZQ", "dGhlIHNhbXBsZSBub25jZQ==="}) {
    EXPECT_EQ(handshake(bad).status, 400) << bad;
  }
}

}  // namespace
}  // namespace loftwire::test
