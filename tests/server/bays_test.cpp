#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> open_bay_ids(HttpClient& client) {
  std::vector<std::string> ids;
  const Json answer = client.get("/api/v1/bays");
  for (const Json& bay : answer["bays"]) ids.push_back(bay["id"]);
  return ids;
}

std::string heartbeat_of(const std::string& device) {
  return Json{{"DeviceID", device}, {"ShotDataOptions", {{"IsHeartBeat", true}}}}.dump();
}

Json conditions_in(HttpClient& client, const std::string& bay) {
  return client.get("/api/v1/bays/" + bay)["conditions"];
}

TEST(BayExpiry, OnlyUnusedBaysThatMonitorsOpenedClose) {
  const RunningServer server({"bays.assign=device", "bays.expire_minutes=0.001", R"(bays.named=[{"id":"named"}])"});
  HttpClient client(server);
  TestDisplay display(server.stream_port());
  TestMonitor stays(server.monitor_port());
  stays.ask(heartbeat_of("stays"));
  TestMonitor(server.monitor_port()).ask(heartbeat_of("named"));
  TestMonitor(server.monitor_port()).ask(heartbeat_of("leaves"));
  EXPECT_EQ(display.next_of("bay_closed")["bay"], "leaves");
  EXPECT_THAT(open_bay_ids(client), ElementsAre("named", "stays"));
}

TEST(BayExpiry, WaitsForTheBallToStop) {
  const RunningServer server({"bays.assign=device", "bays.expire_minutes=0.0001"});
  TestDisplay display(server.stream_port());
  TestMonitor(server.monitor_port()).ask(shot_text(12, 30));
  EXPECT_EQ(of_type(display.until("bay_closed"), "summary").size(), 1);
}

TEST(BayExpiry, TheSingleBayStays) {
  const RunningServer server({"bays.max=2", "bays.expire_minutes=0.0001", R"(bays.named=[{"id":"a","device":"a"}])"});
  HttpClient client(server);
  TestMonitor monitor(server.monitor_port());
  monitor.ask(heartbeat_of("other"));
  monitor.ask(heartbeat_of("a"));
  client.ask("POST /api/v1/reload");  // It looks for bays to close.
  EXPECT_THAT(open_bay_ids(client), ElementsAre("1", "a"));
}

TEST(BayExpiry, EndlessDeviceIdsDoNotLockANewcomerOut) {
  const RunningServer server({"bays.assign=device", "bays.max=3"});
  HttpClient client(server);
  TestMonitor restless(server.monitor_port());
  for (int i = 100; i < 200; ++i) ASSERT_EQ(restless.ask(heartbeat_of(std::to_string(i))), 200);
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(100, 12, "real")), 200);
  EXPECT_THAT(open_bay_ids(client), ElementsAre("198", "199", "real"));
}

TEST(BayExpiry, ChangesAreKeptForAsManyClosedBaysAsMayBeOpen) {
  const RunningServer server({"bays.assign=device", "bays.max=1"});
  HttpClient client(server);
  TestMonitor monitor(server.monitor_port());
  const auto player_on_joining = [&](const std::string& bay) {
    monitor.ask(heartbeat_of(bay));
    return client.get("/api/v1/bays/" + bay)["player"];
  };
  for (const std::string bay : {"a", "b", "c"}) {
    EXPECT_EQ(player_on_joining(bay), "");
    client.ask("PATCH /api/v1/bays/" + bay, R"({"player":"Sam"})");
  }
  EXPECT_EQ(player_on_joining("a"), "");
  EXPECT_EQ(player_on_joining("unchanged"), "");
  EXPECT_EQ(player_on_joining("c"), "Sam");
}

TEST(DeskWeather, ReachesEveryBayNowLaterAndAfterARestart) {
  const TempDir data;
  const std::vector<std::string> settings{"data_dir=" + data.path(), "bays.assign=device",
                                          R"(bays.named=[{"id":"a"},{"id":"b"}])"};
  {
    const RunningServer server(settings);
    HttpClient client(server);
    client.ask("PATCH /api/v1/bays/a", R"({"player":"Sam","wind":{"speed_mps":9},"air":{"altitude_m":900}})");
    EXPECT_THAT(client.ask("PATCH /api/v1/bays", R"({"wind.speed_mps":4,"air.humidity_pct":101})").error(),
                HasSubstr("humidity_pct"));
    EXPECT_EQ(client.ask("PATCH /api/v1/bays", R"({"player":"All"})").status, 400);
    const std::string token = client.get("/api/v1/bays/a/remote")["token"];
    EXPECT_EQ(
        HttpClient(server, from_afar).ask("PATCH /api/v1/bays", "{}", {{"Authorization", "Bearer " + token}}).status,
        403);
    EXPECT_EQ(conditions_in(client, "b")["wind"]["speed_mps"], 0);
    EXPECT_EQ(client.ask("PATCH /api/v1/bays", R"({"conditions":{"wind.speed_mps":4}})").status, 200);
    EXPECT_EQ(conditions_in(client, "a")["wind"]["speed_mps"], 4);
  }
  const RunningServer server(settings);
  HttpClient client(server);
  TestMonitor(server.monitor_port()).ask(heartbeat_of("late"));
  for (const char* bay : {"a", "b", "late"}) EXPECT_EQ(conditions_in(client, bay)["wind"]["speed_mps"], 4) << bay;
  EXPECT_EQ(conditions_in(client, "a")["air"]["altitude_m"], 900);

  const Json reset = client.ask("PATCH /api/v1/bays", R"({"reset":true})").json();
  EXPECT_EQ(reset["conditions"]["wind"]["speed_mps"], 0);
  for (const Json& bay : reset["bays"]) EXPECT_EQ(bay["conditions"], reset["conditions"]);
  EXPECT_EQ(reset["bays"][0]["player"], "Sam");
}

TEST(Reload, BringsNewWeatherButLeavesWhatABayChose) {
  const TempDir folder;
  RunningServer server({"air.humidity_pct=10"}, {}, folder.write("venue.json", "{}"));
  HttpClient client(server);
  client.ask("PATCH /api/v1/bays/1", R"({"air":{"altitude_m":900}})");
  TestDisplay display(server.stream_port());

  folder.write("venue.json", R"({"air":{"altitude_m":50,"temperature_c":5,"humidity_pct":90},"max_queued_shots":7})");
  server.process().signal(SIGHUP);
  const Json air = display.next_of("bay")["conditions"]["air"];
  EXPECT_EQ(air["temperature_c"], 5);
  EXPECT_EQ(air["altitude_m"], 900);
  EXPECT_EQ(air["humidity_pct"], 10) << "flags still override the file";
  server.process().err().wait_for("need a restart: max_queued_shots");

  folder.write("venue.json", R"({"air":{"altitude_m":50,"temperature_c":6},"max_queued_shots":7})");
  EXPECT_EQ(client.ask("POST /api/v1/reload").body,
            R"({"changed":["air.temperature_c"],"needs_restart":["max_queued_shots"]})");
}

TEST(Reload, BadSettingsChangeNothing) {
  const TempDir folder;
  const RunningServer server({}, {}, folder.write("venue.json", "{}"));
  HttpClient client(server);
  folder.write("venue.json", R"({"wind":{"speed_mps":3},"air":{"altitude":50}})");
  const HttpReply refused = client.ask("POST /api/v1/reload");
  EXPECT_EQ(refused.status, 409);
  EXPECT_THAT(refused.error(), HasSubstr("air.altitude_m"));
  EXPECT_EQ(conditions_in(client, "1")["wind"]["speed_mps"], 0);
}

TEST(Reload, MovesConnectedMonitorsAsNamedBaysComeAndGo) {
  const TempDir folder;
  const RunningServer server({}, {}, folder.write("venue.json", "{}"));
  HttpClient client(server);
  const auto reload = [&](std::string_view text) {
    folder.write("venue.json", text);
    EXPECT_EQ(client.ask("POST /api/v1/reload").status, 200);
  };
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor spoken(server.monitor_port());
  spoken.ask(heartbeat_of("test"));
  TestMonitor silent(server.monitor_port());
  silent.reply_with(201);

  reload(R"({"bays":{"named":[{"id":"left","device":"test","hand":"LH"}]}})");
  EXPECT_EQ(display.next_of("bay_closed")["bay"], "1");
  EXPECT_THAT(open_bay_ids(client), ElementsAre("left"));
  while (spoken.reply_with(201)["Player"]["Handed"] != "LH") continue;

  reload(R"({"bays":{"named":[{"id":"left","device":"test","name":"Studio"}]}})");
  EXPECT_EQ(client.get("/api/v1/bays/left")["name"], "Studio");
  EXPECT_EQ(spoken.ask(shot_text(5)), 200);
  EXPECT_EQ(display.next_of("summary")["bay"], "left");

  reload(R"({"bays":{"max":1}})");
  EXPECT_EQ(display.next_of("bay_closed")["bay"], "left");
  EXPECT_EQ(silent.ask(shot_text(6)), 200);
  EXPECT_EQ(display.next_of("summary")["bay"], "1");
}

}  // namespace
}  // namespace loftwire::test
