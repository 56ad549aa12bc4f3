#include <gmock/gmock.h>

#include "formats/encoding/crypto.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

constexpr const char* cage_setting = R"(ground.nets=[{"from":[4,-2],"to":[4,2],"height_m":3}])";

TEST(Nets, AreShownToThoseWhoAskAndKeptWithTheShot) {
  const RunningServer server({cage_setting});
  TestDisplay plain(server.stream_port(), {{"mode", "instant"}});
  TestDisplay keen(server.stream_port(), {{"mode", "path"}, {"soft_bodies", true}});
  EXPECT_EQ(plain.hello["bays"][0]["panels"][0]["corners"][2], Json({4, 3, 2}));
  ASSERT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(150)), 200);

  const std::vector<Json> told = plain.until("summary");
  EXPECT_THAT(of_type(told, "soft_body"), testing::IsEmpty());
  EXPECT_EQ(of_type(told, "event").at(0)["kind"], "net");
  const Json& summary = told.back();
  EXPECT_LT(summary["total_m"], 4);
  EXPECT_GT(summary["free_carry_m"], 200);

  const Json film = keen.next_of("soft_body");
  EXPECT_EQ(film["rest"].size(), 3 * film["u"].size() * film["v"].size());
  EXPECT_EQ(formats::from_base64(film["frames"].at(5)["offsets"].get<std::string>()).size(), film["rest"].size());

  // The shot keeps its net after the bay has lost it.
  HttpClient client(server);
  EXPECT_THAT(client.ask("PATCH /api/v1/bays/1", R"({"ground":{"nets":[]}})").json()["panels"], testing::IsEmpty());
  const Json stored = client.get("/api/v1/shots/" + summary["shot_id"].dump());
  for (const char* key : {"free_carry_m", "rest", "conditions"}) EXPECT_EQ(stored[key], summary[key]) << key;
  plain.send({{"type", "replay"}, {"bay", "1"}, {"shot_id", summary["shot_id"]}});
  EXPECT_EQ(plain.next_of("summary")["rest"], summary["rest"]);
}

TEST(Nets, KeepABaysShotsInOrderAndLetOtherBaysPast) {
  const RunningServer server({cage_setting, "bays.assign=device", "monitor.duplicate_window_s=0"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor flooding(server.monitor_port());
  TestMonitor other(server.monitor_port());
  constexpr int flood = 60;
  std::string shots;
  for (int i = 0; i < flood; ++i) shots += shot_text(100 + i, i % 3 == 2 ? 60 : 12, "flooding");
  flooding.socket.send(shots);
  ASSERT_EQ(other.ask(shot_text(90, 60, "other")), 200);

  int next = 0;
  for (int seen = 0; seen <= flood; ++seen) {
    const Json summary = display.next_of("summary");
    if (summary["bay"] == "other") continue;
    EXPECT_NEAR(mph_of(summary), 100 + next, 0.01);
    EXPECT_EQ(summary["free_carry_m"] == summary["carry_m"], next++ % 3 == 2);
  }
  EXPECT_EQ(next, flood);
}

TEST(Nets, StandOnACourseInPlaceOfTheRanges) {
  const RunningServer server({cage_setting, "ball.profile=football"});
  HttpClient client(server);
  const HttpReply added = client.ask("POST /api/v1/courses", R"({"version": 1, "name": "Fenced", "surface": "fairway",
    "holes": [{"par": 3, "tees": [{"at": [0, 0]}], "pin": [120, 0]}],
    "nets": [{"from": [95, -9], "to": [95, 9], "height_m": 9}]})");
  ASSERT_EQ(added.status, 201) << added.body;
  ASSERT_LT(client.ask("POST /api/v1/bays/1/round", R"({"course":"fenced"})").status, 300);
  const Json bay = client.get("/api/v1/bays/1");
  EXPECT_EQ(bay["panels"][0]["corners"][0], Json({95, 0, -9}));
  EXPECT_EQ(bay["round"]["holes"][0]["length_m"], 40);

  const Json kick = client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":22,"vla_deg":20})").json();
  EXPECT_EQ(kick["start"], Json({80, 0, 0}));
  EXPECT_THAT(kick["rest"][0].get<double>(), testing::AllOf(testing::Gt(88), testing::Lt(95)));
}

TEST(Kicks, AreKeptApartFromAGolfersDistances) {
  const RunningServer server({"ball.profile=football", "monitor.duplicate_window_s=0"});
  HttpClient client(server);
  TestMonitor monitor(server.monitor_port());
  const auto counted = [&](const std::string& query) {
    return client.get("/api/v1/stats" + query)["clubs"][0]["count"];
  };
  const auto driver_m = [&] {
    return client.ask("POST /api/v1/answers/yardage-card", R"({"bay":"1"})").json()["clubs"][0]["standard"]["carry_m"];
  };
  for (int i = 0; i < 6; ++i) ASSERT_EQ(monitor.ask(shot_text(50 + i)), 200);
  EXPECT_EQ(counted(""), 6);
  const Json kicked_m = driver_m();

  ASSERT_EQ(client.ask("PATCH /api/v1/bays/1", R"({"ball":{"profile":"premium"}})").status, 200);
  EXPECT_GT(driver_m(), 150);
  for (int i = 0; i < 7; ++i) ASSERT_EQ(monitor.ask(shot_text(150 + i)), 200);
  EXPECT_EQ(counted(""), 7);
  EXPECT_EQ(counted("?ball=football"), 6);
  EXPECT_EQ(client.get("/api/v1/shots")["shots"].size(), 13);

  ASSERT_EQ(client.ask("PATCH /api/v1/bays/1", R"({"ball":{"profile":"football"}})").status, 200);
  EXPECT_EQ(driver_m(), kicked_m);
}

}  // namespace
}  // namespace loftwire::test
