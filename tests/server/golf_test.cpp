#include <csignal>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "physics/units.hpp"
#include "server/store/open_store.hpp"
#include "tests/support/faults.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

constexpr const char* two_golfers =
    R"({"course":"heron-marsh","players":[{"name":"Ann"},{"name":"Bo","hand":"LH"}],"max_wind_mps":3})";

Json start_round(HttpClient& client, const std::string& body = two_golfers) {
  const HttpReply reply = client.ask("POST /api/v1/bays/1/round", body);
  EXPECT_EQ(reply.status, 201) << reply.body;
  return reply.json();
}

/// The next 201 for which `wanted` holds.
template <typename Wanted>
Json player_told(TestMonitor& monitor, Wanted wanted) {
  Json player = monitor.reply_with(201)["Player"];
  while (!wanted(player)) player = monitor.reply_with(201)["Player"];
  return player;
}

TEST(Rounds, TellTheMonitorEachStrokesHandDistanceAndPutter) {
  const RunningServer server;
  HttpClient client(server);
  TestMonitor monitor(server.monitor_port());
  start_round(client);
  monitor.socket.send(shot_text(100));
  const Json bo = player_told(monitor, [](const Json& player) { return player["Handed"] == "LH"; });
  const Json turn = client.get("/api/v1/bays/1")["round"]["turn"];
  EXPECT_EQ(turn["player"], 1);
  EXPECT_NEAR(bo["DistanceToTarget"].get<double>(), turn["to_pin_m"].get<double>() / physics::units::yard, 1);

  const Json from{turn["pin"][0].get<double>() - 4, turn["pin"][2]};
  start_round(client, Json{{"course", "heron-marsh"}, {"practice", {{"hole", 1}, {"from", from}}}}.dump());
  const Json putting = player_told(monitor, [](const Json& player) { return player["Club"] == "PT"; });
  EXPECT_NEAR(putting["DistanceToTarget"].get<double>(), 4 / physics::units::yard, 1);
}

TEST(Rounds, ShotsSentTogetherEachStartWhereTheLastStopped) {
  const RunningServer server;
  HttpClient client(server);
  start_round(client, R"({"course":"heron-marsh"})");
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  monitor.socket.send(shot_text(30) + shot_text(31));
  const Json first = display.next_of("summary");
  const Json second = display.next_of("summary");
  EXPECT_EQ(second["start"], first["rest"]);

  const std::string hit = R"({"type":"play","bay":"1","speed_mps":9,"vla_deg":30})";
  display.socket.send(hit + "\n" + hit + "\n");
  const Json third = display.next_of("summary");
  EXPECT_EQ(third["start"], second["rest"]);
  EXPECT_EQ(display.next_of("summary")["start"], third["rest"]);
}

TEST(Rounds, StreamCommandsAreAnsweredInOrder) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"bays", {"none"}}});
  display.socket.send(R"({"type":"round","bay":"1","action":"start","course":"nowhere"})"
                      "\n"
                      R"({"type":"swing","bay":"1"})"
                      "\n"
                      R"({"type":"ping"})"
                      "\n");
  EXPECT_THAT(display.next().value()["message"], HasSubstr("no course \"nowhere\""));
  EXPECT_EQ(display.next().value()["type"], "ok");
  EXPECT_EQ(display.next().value()["type"], "pong");
}

TEST(Rounds, SurviveAKillAndThenGiveTheBayBack) {
  const TempDir folder;
  const std::vector<std::string> settings{"data_dir=" + folder.path()};
  Json before;
  Json stroke;
  {
    RunningServer server(settings);
    HttpClient client(server);
    client.ask("PATCH /api/v1/bays/1", R"({"player":"Sam","aim_deg":3})");
    start_round(client);
    stroke = client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":50,"vla_deg":14})").json();
    before = client.get("/api/v1/bays/1");
    server.process().signal(SIGKILL);
    server.process().wait();
  }
  const RunningServer server(settings);
  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/bays/1"), before);
  EXPECT_EQ(client.ask("POST /api/v1/bays/1/replay", Json{{"shot_id", stroke["shot_id"]}}.dump()).json()["rest"],
            stroke["rest"]);
  EXPECT_EQ(client.get("/api/v1/bays/1")["round"], before["round"]) << "a replay is no stroke";

  const Json bay = client.ask("DELETE /api/v1/bays/1/round").json();
  EXPECT_EQ(bay["player"], "Sam");
  EXPECT_EQ(bay["aim_deg"], 3);
  EXPECT_EQ(bay["conditions"]["wind"]["speed_mps"], 0);
}

TEST(Rounds, AShotAfterTheLastHoleIsPlayedOnTheRange) {
  const RunningServer server;
  HttpClient client(server);
  start_round(client, R"({"course":"heron-marsh","holes":[2]})");
  EXPECT_EQ(client.ask("PATCH /api/v1/bays/1/round", R"({"action":"pick_up"})").json()["round"]["finished"], true);
  EXPECT_EQ(client.ask("PATCH /api/v1/bays/1/round", R"({"action":"pick_up"})").status, 409);
  EXPECT_FALSE(client.ask("POST /api/v1/bays/1/swing").json().contains("course"));
  EXPECT_TRUE(client.get("/api/v1/bays/1")["round"].is_null());
}

TEST(Courses, AnUploadIsKeptAndNeverReplacesAnother) {
  const auto course = [](int par) {
    return fmt::format(
        R"({{"type":"FeatureCollection","features":[{{"type":"Feature","properties":{{"golf":"hole",)"
        R"("ref":"1","par":"{}"}},"geometry":{{"type":"LineString","coordinates":[[10,50],[10.003,50]]}}}}]}})",
        par);
  };
  const TempDir folder;
  const std::vector<std::string> settings{"data_dir=" + folder.path()};
  {
    const RunningServer server(settings);
    HttpClient client(server);
    const std::string upload = "POST /api/v1/courses?name=My%20Links";
    EXPECT_EQ(client.ask(upload, course(3)).json()["id"], "my-links");
    EXPECT_EQ(client.ask(upload, course(3)).json()["id"], "my-links");
    EXPECT_EQ(client.ask(upload, course(4)).json()["id"], "my-links-2");
    EXPECT_EQ(client.ask("POST /api/v1/courses?name=Heron%20Marsh", course(3)).json()["id"], "heron-marsh-2");
    start_round(client, R"({"course":"my-links-2"})");
  }
  const RunningServer server(settings);
  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/bays/1")["round"]["holes"][0]["par"], 4);
  EXPECT_EQ(client.ask("DELETE /api/v1/courses/my-links-2").status, 409);
  EXPECT_EQ(client.ask("DELETE /api/v1/courses/heron-marsh").status, 409);
  EXPECT_EQ(client.ask("DELETE /api/v1/courses/my-links").status, 200);
  EXPECT_EQ(client.ask("GET /api/v1/courses/my-links").status, 404);
}

TEST(Games, GiveEveryBayTheSameWeatherAndThenItsOwnBack) {
  const RunningServer server({R"(bays.named=[{"id":"1"},{"id":"2"}])"});
  HttpClient client(server);
  client.ask("PATCH /api/v1/bays/2", R"({"air":{"altitude_m":2000}})");
  const std::string own_token = "Bearer " + client.get("/api/v1/bays/2/remote")["token"].get<std::string>();
  HttpClient guest(server, {*from_afar.begin(), {"Authorization", own_token}});
  EXPECT_EQ(guest.ask("POST /api/v1/games").status, 403);

  ASSERT_EQ(client.ask("POST /api/v1/games", R"({"kind":"long_drive"})").status, 201);
  for (const std::string bay : {"1", "2"}) client.ask("POST /api/v1/bays/" + bay + "/swing");
  const Json entries = client.get("/api/v1/games")["games"][0]["entries"];
  ASSERT_EQ(entries.size(), 2);
  EXPECT_GT(entries[0]["score"], 100);
  EXPECT_EQ(entries[0]["score"], entries[1]["score"]);

  EXPECT_EQ(guest.ask("POST /api/v1/games/1/finish").status, 403);
  EXPECT_EQ(client.ask("POST /api/v1/games/1/finish").json()["finished"], true);
  EXPECT_EQ(client.get("/api/v1/bays/2")["conditions"]["air"]["altitude_m"], 2000);
  EXPECT_EQ(guest.ask("POST /api/v1/games", R"({"bays":["2"]})").status, 201);
}

TEST(Swings, GoTheirShareOfTheClubsRangeAndCountInNoStatistic) {
  const RunningServer server({"air.altitude_m=1500"});
  HttpClient client(server);
  for (const Json& club : client.get("/api/v1/bays/1/clubs").value("clubs", Json())) {
    const Json shot =
        client.ask("POST /api/v1/bays/1/swing", Json{{"club", club["club"]}, {"power", 0.5}}.dump()).json();
    const double range_m = club["total_m"];
    EXPECT_NEAR(shot["total_m"].get<double>(), range_m / 2, 0.005 * range_m) << club["club"];
  }
  EXPECT_EQ(client.get("/api/v1/shots")["shots"][0]["excluded"], true);
}

TEST(Demo, PlaysACourseUntilAMonitorComesAndLeavesNoRoundBehind) {
  const TempDir folder;
  {
    const RunningServer server(
        {"data_dir=" + folder.path(), "demo.on=true", "demo.course=heron-marsh", "demo.pause_s=0"});
    TestDisplay display(server.stream_port());
    const Json last = display.hello["bays"][0]["last_shot"];
    const Json shot = last.is_null() ? display.next_of("shot") : last;
    EXPECT_EQ(shot["player"], "Computer");
    EXPECT_EQ(shot["course"], "heron-marsh");
    const TestMonitor monitor(server.monitor_port());
    Json bay = display.next_of("bay");
    while (!bay["round"].is_null()) bay = display.next_of("bay");
    EXPECT_EQ(bay["player"], "");
  }
  const RunningServer server({"data_dir=" + folder.path()});
  EXPECT_TRUE(HttpClient(server).get("/api/v1/bays/1")["round"].is_null());
}

TEST(Demo, NamesACourseThatDoesNotExist) {
  const Finished run =
      run_loftwire({"serve", "--demo=nowhere", "--monitor-port", "0", "--stream-port", "0", "--http-port", "0"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("there is no course \"nowhere\""));
}

}  // namespace
}  // namespace loftwire::test
