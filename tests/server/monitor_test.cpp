#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

const Json summaries_only{{"mode", "summary"}};

TEST(Monitor, IsGreetedAndArmedAgainAfterAShot) {
  const RunningServer server({"monitor.reply_gap_ms=100"});
  TestMonitor monitor(server.monitor_port());
  EXPECT_EQ(monitor.next_reply()["Player"]["DistanceToTarget"], 200);
  EXPECT_EQ(monitor.next_reply()["Message"], "GSPro ready");
  monitor.socket.send(shot_text(140));
  for (const int code : {200, 201, 202}) EXPECT_EQ(monitor.next_reply()["Code"], code);
}

TEST(Monitor, ReconnectsInMidMessageWhileTheOldSocketLingers) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), summaries_only);
  const TestMonitor old(server.monitor_port());
  old.socket.send(shot_text(90).substr(0, 50));
  TestMonitor fresh(server.monitor_port());
  EXPECT_EQ(fresh.ask(shot_text(120)), 200);
  EXPECT_EQ(mph_of(display.next_of("summary")), 120);
}

TEST(Monitor, AnUnfinishedObjectIsAbandonedAfterSilence) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  EXPECT_EQ(monitor.ask(shot_text(90).substr(0, 50)), 501);
  EXPECT_EQ(monitor.ask(shot_text(90)), 200);
}

TEST(Monitor, ThatHalfClosesGetsItsAcksAndIsThenClosed) {
  const RunningServer server({"monitor.reply_gap_ms=100"});
  const Socket monitor(server.monitor_port());
  monitor.send(shot_text(100) + shot_text(101));
  monitor.half_close();
  EXPECT_THAT(monitor.receive_to_end(), testing::ContainsRegex("Ball Data received.*Ball Data received"));
}

TEST(Monitor, ThatSendsAndHangsUpUnreadStillHasItsShotPlayed) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), summaries_only);
  for (int mph = 100; mph < 120; ++mph) {
    Socket(server.monitor_port()).send(shot_text(mph));
    EXPECT_EQ(mph_of(display.next_of("summary")), mph);
  }
}

TEST(Monitor, ARefusalReachesBothTheMonitorAndTheDisplay) {
  const RunningServer server;
  TestDisplay display(server.stream_port());
  TestMonitor monitor(server.monitor_port());
  EXPECT_EQ(monitor.ask(shot_text(300)), 501);
  EXPECT_THAT(display.next_of("refused")["reason"].get<std::string>(), HasSubstr("is 300 mph"));
}

TEST(Monitor, AnOversizedObjectGetsItsErrorBeforeTheClose) {
  const RunningServer server;
  const Socket monitor(server.monitor_port());
  monitor.send(R"({"a":")" + std::string(300'000, 'x'));
  EXPECT_THAT(monitor.receive_to_end(), HasSubstr("over 64 KiB"));
}

TEST(Monitor, ClubDataFollowsItsShotButNotARefusedOne) {
  const RunningServer server;
  TestDisplay display(server.stream_port(), summaries_only);
  const std::string club =
      R"({"ClubData":{"Path":-2},"ShotDataOptions":{"ContainsBallData":false,"ContainsClubData":true}})";
  const TestMonitor monitor(server.monitor_port());
  monitor.socket.send(shot_text(140) + club + shot_text(400) + club + shot_text(90));

  const std::vector<Json> seen = display.until("club");
  EXPECT_EQ(seen.back()["shot_id"], of_type(seen, "shot").at(0)["shot_id"]);
  EXPECT_EQ(seen.back()["club_data"]["path_deg"], -2);
  EXPECT_THAT(of_type(display.until("summary"), "club"), IsEmpty());
}

TEST(Monitor, AResendAfterAReconnectIsAcknowledgedAndCountsOnce) {
  const RunningServer server({"monitor.duplicate_window_s=60"});
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(140)), 200);
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(140)), 200);
  EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], testing::SizeIs(1));
}

TEST(Monitor, TheSameSendCommandTwiceIsTwoShots) {
  const RunningServer server({"monitor.duplicate_window_s=60"});
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(run_loftwire({"send", "--club", "I7", "--port", std::to_string(server.monitor_port())}).exit_code, 0);
  }
  EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], testing::SizeIs(2));
}

TEST(Monitor, TheSameBytesInAnotherBayAreAnotherShot) {
  const RunningServer server({"monitor.ports=[0,0]", "bays.assign=port", "monitor.duplicate_window_s=60"});
  for (const std::size_t bay : {0, 1}) EXPECT_EQ(TestMonitor(server.monitor_port(bay)).ask(shot_text(140)), 200);
  EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], testing::SizeIs(2));
}

TEST(Monitor, ClubDataJoinsOnlyItsOwnDevicesLastShotEvenAfterAReconnect) {
  const RunningServer server;
  HttpClient client(server);
  const auto ask = [&](const std::string& message) { return TestMonitor(server.monitor_port()).ask(message); };
  ask(shot_text(140, 12, "R10"));
  ask(shot_text(5, 0, "putting"));
  client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":50,"vla_deg":17})");
  EXPECT_EQ(ask(R"({"DeviceID":"R10","ClubData":{"Path":-2}})"), 200);
  TestMonitor stranger(server.monitor_port());
  EXPECT_EQ(stranger.ask(R"({"DeviceID":"Mevo","ClubData":{"Path":7}})"), 200);

  const Json shots = client.get("/api/v1/shots")["shots"];
  ASSERT_THAT(shots, testing::SizeIs(3));
  for (Json shot : shots) EXPECT_EQ(shot["club_data"]["path_deg"], mph_of(shot) == 140 ? Json(-2) : Json()) << shot;
  EXPECT_THAT(client.get("/api/v1/doctor").dump(), HasSubstr("Club data, not added"));
}

TEST(Monitor, StatusReachesDisplays) {
  const RunningServer server;
  TestDisplay display(server.stream_port());
  {
    TestMonitor monitor(server.monitor_port());
    EXPECT_EQ(display.next_of("bay")["monitor"]["connected"], true);
    monitor.ask(R"({"DeviceID":"R10","ShotDataOptions":{"IsHeartBeat":true,"LaunchMonitorIsReady":true}})");
    EXPECT_EQ(
        display.next_of("bay")["monitor"],
        (Json{{"connected", true}, {"ready", true}, {"ball_detected", false}, {"device", "R10"}, {"relay", nullptr}}));
  }
  EXPECT_EQ(display.next_of("bay")["monitor"]["connected"], false);
}

TEST(Monitor, PastTheConnectionLimitIsToldWhichSettingToRaise) {
  const RunningServer server({"monitor.max_connections=1"});
  TestMonitor first(server.monitor_port());
  first.next_reply();
  EXPECT_THAT(Socket(server.monitor_port()).receive_to_end(), HasSubstr("monitor.max_connections"));
}

TEST(Bays, GoByNameFirstAndThenByAddress) {
  const RunningServer server({"bays.assign=address", R"(bays.named=[{"id":"left","device":"Mevo","hand":"LH"}])"});
  TestDisplay display(server.stream_port(), summaries_only);
  TestMonitor mevo(server.monitor_port(), {.from = "127.0.0.2"});
  mevo.ask(shot_text(100, 12, "Mevo"));
  EXPECT_EQ(display.next_of("summary")["bay"], "left");
  EXPECT_EQ(mevo.reply_with(201)["Player"]["Handed"], "LH");
  TestMonitor(server.monitor_port(), {.from = "127.0.0.3"}).ask(shot_text(100));
  EXPECT_EQ(display.next_of("summary")["bay"], "127.0.0.3");
}

TEST(Bays, AreCappedWithoutAcknowledgingTheShot) {
  const RunningServer server({"bays.assign=device", "bays.max=1"});
  TestMonitor first(server.monitor_port());
  EXPECT_EQ(first.ask(shot_text(100, 12, "a")), 200);
  TestMonitor second(server.monitor_port());
  second.socket.send(shot_text(100, 12, "b"));
  EXPECT_THAT(second.answer()["Message"].get<std::string>(), HasSubstr("bays.max"));
}

}  // namespace
}  // namespace loftwire::test
