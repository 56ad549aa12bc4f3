#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

const std::string seven_iron_json = R"({"speed_mps":55,"vla_deg":16,"spin_rpm":7000})";

TEST(Api, AChangeReachesTheDisplayAndTheMonitorAndTheNextShot) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  monitor.reply_with(202);
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});

  const HttpReply reply = HttpClient(server).ask(
      "PATCH /api/v1/bays/1", R"({"club":"PT","hand":"LH","player":"Åsa","target_m":9.144,"wind":{"speed_mps":3},
                                  "conditions":{"ball":{"profile":"range"}}})");
  EXPECT_EQ(reply.json()["club"], "PT");
  EXPECT_EQ(display.next_of("bay")["conditions"]["wind"]["speed_mps"], 3);
  EXPECT_EQ(monitor.next_reply()["Player"],
            (Json{{"Handed", "LH"}, {"Club", "PT"}, {"DistanceToTarget", 10}, {"Surface", nullptr}}));

  monitor.ask(shot_text(5, 0));
  const Json summary = display.next_of("summary");
  EXPECT_EQ(summary["player"], "Åsa");
  EXPECT_EQ(summary["surface"], "green");
  EXPECT_EQ(summary["conditions"]["ball"]["profile"], "range");
}

TEST(Api, TheSameChangeWorksOnTheStream) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  display.send({{"type", "set"}, {"bay", "1"}, {"club", "7 iron"}, {"aim_deg", 10}});
  EXPECT_EQ(display.next_of("bay")["club"], "I7");
  display.send({{"type", "play"}, {"bay", "1"}, {"launch", Json::parse(seven_iron_json)}});
  const Json summary = display.next_of("summary");
  EXPECT_EQ(summary["offline_m"], 0);
  EXPECT_GT(summary["rest"][2], 25);
}

TEST(Api, ARefusedChangeChangesNothing) {
  const RunningServer server;
  HttpClient client(server);
  const Json before = client.get("/api/v1/bays/1");
  for (const char* body : {R"({"club":"PT","target_m":-1})", R"({"club":"PT","ball":{"profile":"/etc/hostname"}})",
                           R"({"club":"PT","player":"a\nb"})", R"({"clb":"PT"})", "[]", "{"}) {
    EXPECT_EQ(client.ask("PATCH /api/v1/bays/1", body).status, 400) << body;
  }
  EXPECT_EQ(client.ask("PATCH /api/v1/bays/2", "{}").status, 404);
  EXPECT_EQ(client.get("/api/v1/bays/1"), before);
}

TEST(Api, AShotPlaysOnTheStreamAndReplaysUnderANewId) {
  const RunningServer server({"wind.speed_mps=6", "wind.gust_pct=40"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  HttpClient client(server);
  EXPECT_EQ(client.ask("POST /api/v1/bays/1/replay").status, 404);
  const Json shot = client.ask("POST /api/v1/bays/1/shots", seven_iron_json).json();
  EXPECT_EQ(display.next_of("summary"), shot);
  EXPECT_NE(client.ask("POST /api/v1/bays/1/shots", seven_iron_json).json()["rest"], shot["rest"]) << "its own gusts";
  display.until("summary");

  client.ask("PATCH /api/v1/bays/1", R"({"wind":{"speed_mps":0}})");
  client.ask("POST /api/v1/bays/1/replay", Json{{"shot_id", shot["shot_id"]}}.dump());
  const Json again = display.next_of("summary");
  EXPECT_GT(again["shot_id"], shot["shot_id"]);
  EXPECT_EQ(again["replay_of"], shot["shot_id"]);
  EXPECT_EQ(again["rest"], shot["rest"]);
  EXPECT_THAT(client.get("/api/v1/shots")["shots"], SizeIs(2));
}

TEST(Api, SimulateGivesWhatALiveShotGivesAndChangesNothing) {
  const RunningServer server;
  HttpClient client(server);
  const Json simulated = client.ask("POST /api/v1/simulate?path=true&diagnostics=true", seven_iron_json).json();
  EXPECT_EQ(simulated["path"]["knots"].back()["pos"], simulated["rest"]);
  EXPECT_GT(simulated["diagnostics"]["peak_cl"], 0.3);
  Json high = Json::parse(seven_iron_json);
  high["air"]["altitude_m"] = 1600;
  EXPECT_GT(client.ask("POST /api/v1/simulate", high.dump()).json()["carry_m"], simulated["carry_m"]);
  EXPECT_EQ(client.get("/api/v1/bays")["bays"][0]["last_shot"], nullptr);
  EXPECT_EQ(client.ask("POST /api/v1/bays/1/shots", seven_iron_json).json()["rest"], simulated["rest"]);
}

TEST(Api, TheRangeIsTheGroundThatShotsLandOn) {
  const RunningServer server({"ground.terrain.kind=plane", "range.targets_are_greens=true"});
  const Json range = HttpClient(server).get("/api/v1/range");
  EXPECT_NEAR(range["terrain"]["heights"][1], 0.03 * (range["terrain"]["origin"][0].get<double>() + 2), 0.01);
  EXPECT_THAT(range["targets"], SizeIs(6));
  EXPECT_EQ(range["areas"][5]["centre"], range["targets"][5]["centre"]);
}

TEST(Api, ABaysIdMayHoldAnyText) {
  const RunningServer server({"bays.assign=device"});
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(100, 12, "<b>/ \"å\"?"));
  EXPECT_EQ(HttpClient(server).get("/api/v1/bays/%3Cb%3E%2F%20%22%C3%A5%22%3F")["id"], "<b>/ \"å\"?");
}

TEST(Http, AnswersPipelinedRequestsInOrderEvenAfterAHalfClose) {
  const RunningServer server;
  HttpClient client(server);
  client.socket.send(
      "POST /api/v1/simulate HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n2d\r\n" +
      seven_iron_json + "\r\n0\r\n\r\nDELETE /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n" +
      "GET /nothing HTTP/1.1\r\nHost: localhost\r\n\r\nGET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n");
  client.socket.half_close();
  EXPECT_EQ(client.next_reply().json()["type"], "summary");
  EXPECT_EQ(client.next_reply().headers["allow"], "GET");
  EXPECT_EQ(client.next_reply().status, 404);
  EXPECT_THAT(client.next_reply().body, HasSubstr(R"(loftwire_shots_total{source="api"} 0)"));
  EXPECT_EQ(client.socket.receive(), "");
}

TEST(Http, ThePageIsCompressedAndCached) {
  const RunningServer server;
  HttpClient client(server);
  HttpReply plain = client.ask("GET /app.js", "", {{"Accept-Encoding", "gzip;q=0"}});
  HttpReply packed = client.ask("GET /app.js", "", {{"Accept-Encoding", "br, gzip"}});
  EXPECT_EQ(packed.headers["content-encoding"], "gzip");
  EXPECT_LT(packed.body.size(), plain.body.size());
  EXPECT_EQ(client.ask("GET /app.js", "", {{"If-None-Match", plain.headers["etag"]}}).status, 304);
  EXPECT_EQ(client.ask("HEAD /app.js").headers["content-length"], std::to_string(plain.body.size()));
  EXPECT_THAT(client.ask("GET /remote?bay=1").body, HasSubstr("app.js"));
  EXPECT_THAT(client.ask("GET /manual").body, HasSubstr(R"(<article id="golfers">)"));
}

TEST(Http, EachLimitHasAClearRefusal) {
  const RunningServer server({"http.request_timeout_s=0.5"});
  const auto status_of = [&](const std::string& bytes) {
    HttpClient client(server);
    client.socket.send(bytes);
    const HttpReply reply = client.next_reply();
    EXPECT_FALSE(reply.error().empty());
    return reply.status;
  };
  const std::string post = "POST /api/v1/simulate HTTP/1.1\r\nHost: localhost\r\n";
  EXPECT_EQ(status_of(post + "Content-Length: 9000000000\r\n\r\n"), 413);
  EXPECT_EQ(status_of(post + "Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + std::string(70'000, ' ')), 413);
  EXPECT_EQ(status_of(post + "Cookie: " + std::string(20'000, 'x')), 431);
  EXPECT_EQ(status_of("GET /" + std::string(20'000, 'x')), 414);
  EXPECT_EQ(status_of(post + "Content-Length: 10\r\n\r\n{"), 408);
  EXPECT_EQ(status_of("GET /%zz HTTP/1.1\r\nHost: localhost\r\n\r\n"), 400);
  EXPECT_EQ(status_of("GET / HTTP/1.1\r\n\r\n"), 400);
  EXPECT_EQ(status_of(shot_text(100)), 400);
  EXPECT_EQ(status_of("GET /ws HTTP/1.1\r\nHost: localhost\r\n\r\n"), 426);
}

TEST(Http, ConnectionsAreLimitedAndIdleOnesClosed) {
  const RunningServer limited({"http.max_connections=1"});
  HttpClient first(limited);
  first.ask("GET /healthz");
  EXPECT_THAT(HttpClient(limited).next_reply().error(), HasSubstr("http.max_connections"));
  const RunningServer impatient({"http.idle_timeout_s=0.1"});
  EXPECT_EQ(Socket(impatient.http_port()).receive(), "");
}

}  // namespace
}  // namespace loftwire::test
