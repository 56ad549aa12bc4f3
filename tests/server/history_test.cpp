#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "server/store/open_store.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

std::string iron_rows(int rows) {
  std::string text = "club,speed_mph,vla_deg,spin_rpm,carry_yd\n";
  for (int row = 0; row < rows; ++row) text += fmt::format("7i,{},17,6500,160\n", 110 + row / 100.0);
  return text;
}

Json hit_in(HttpClient& client, const std::string& bay, double speed_mps = 50) {
  return client.ask("POST /api/v1/bays/" + bay + "/shots", Json{{"speed_mps", speed_mps}, {"vla_deg", 17}}.dump())
      .json();
}

TEST(History, KeepsWhatTheMonitorSentWithItsLateClubData) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(140, 12, "R10"));
  monitor.ask(R"({"ClubData":{"Path":-2},"ShotDataOptions":{"ContainsBallData":false,"ContainsClubData":true}})");
  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/shots/1")["club_data"]["path_deg"], -2);
  EXPECT_THAT(client.ask("GET /api/v1/export?format=json").body, HasSubstr("ContainsBallData"));
}

TEST(History, FiltersPagesAndSplitsSessions) {
  const RunningServer server({R"(bays.named=[{"id":"a","player":"Sam"},{"id":"b"}])"});
  HttpClient client(server);
  for (const char* bay : {"a", "b", "a", "a"}) hit_in(client, bay);
  const Json first = client.get("/api/v1/shots?player=Sam&limit=2");
  const Json second = client.get("/api/v1/shots?player=Sam&limit=2&after=" + first["next"].get<std::string>());
  EXPECT_EQ(first["shots"][1]["shot_id"], 3);
  EXPECT_EQ(first["shots"][1]["session"], 1);
  EXPECT_THAT(second["shots"], SizeIs(1));
  EXPECT_EQ(second["next"], nullptr);
  EXPECT_EQ(client.get("/api/v1/shots?player=")["shots"][0]["session"], 2);
  EXPECT_THAT(client.get("/api/v1/shots?to=2020-01-01")["shots"], SizeIs(0));
  EXPECT_THAT(client.get("/api/v1/players")["players"], SizeIs(2));
  for (const char* query : {"club=spoon", "from=2026-02-30", "after=7", "session=x"}) {
    EXPECT_EQ(client.ask(std::string("GET /api/v1/shots?") + query).status, 400) << query;
  }

  client.ask(
      "POST /api/v1/import?player=Kim",
      "date,speed_mph,vla_deg\n2025-05-14 10:00:00,90,17\n2025-05-14 10:20:00,91,17\n2025-05-14 11:00:00,92,17\n");
  EXPECT_THAT(client.get("/api/v1/stats?player=Kim")["sessions"], SizeIs(2));
}

TEST(History, AShotIsAmendedDeletedAndRestoredByThoseWhoControlItsBay) {
  const RunningServer server({R"(bays.named=[{"id":"a"},{"id":"b"}])"});
  HttpClient local(server);
  hit_in(local, "a");
  hit_in(local, "b");
  HttpClient client(server,
                    {{"Via", "proxy"},
                     {"Authorization", "Bearer " + local.get("/api/v1/bays/a/remote")["token"].get<std::string>()}});
  EXPECT_EQ(HttpClient(server, from_afar).ask("DELETE /api/v1/shots/1").status, 401);
  EXPECT_EQ(client.ask("DELETE /api/v1/shots/2").status, 403);
  EXPECT_EQ(client.ask("POST /api/v1/import", iron_rows(1)).status, 403);

  client.ask("PATCH /api/v1/shots/1", R"({"club":"8i","excluded":true})");
  EXPECT_EQ(client.ask("DELETE /api/v1/shots/1").status, 204);
  EXPECT_EQ(client.ask("GET /api/v1/shots/1").status, 404);
  const Json restored = client.ask("POST /api/v1/shots/1/restore").json();
  EXPECT_EQ(restored["club"], "I8");
  EXPECT_EQ(restored["excluded"], true);
  EXPECT_THAT(client.get("/api/v1/shots")["shots"], SizeIs(2));
}

TEST(History, GappingIgnoresTheWeatherAndIsTheSameFromTheCommand) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path(), "wind.speed_mps=12", "air.altitude_m=2000"});
  HttpClient client(server);
  hit_in(client, "1");
  const Json stats = client.get("/api/v1/stats");
  const Json calm = Json::parse(
      run_loftwire({"simulate", "--input", "-", "--format", "json"}, R"({"speed_mps":50,"vla_deg":17})").out);
  EXPECT_NEAR(stats["clubs"][0]["carry_m"]["median"], calm["carry_m"], 0.01);
  EXPECT_EQ(Json::parse(run_loftwire({"stats", "--data-dir", folder.path(), "--format", "json"}).out), stats);
}

TEST(History, AnImportBesideALiveServerMakesNoTwinsAndNoClash) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path()});
  const std::vector<std::string> import{"import", "-", "--data-dir", folder.path(), "--format", "json"};
  const std::string file = iron_rows(1000) + "7i,110,17,6500,160\n7i,fast,17,6500,160\n";
  Process importing(import, file);
  TestMonitor monitor(server.monitor_port());
  for (int n = 0; n < 20; ++n) EXPECT_EQ(monitor.ask(shot_text(60 + n)), 200);
  const Json report = Json::parse(importing.out().all());
  EXPECT_EQ(report["imported"], 1001);
  EXPECT_EQ(report["skipped"][0]["line"], 1003);
  EXPECT_EQ(Json::parse(run_loftwire(import, file).out)["duplicates"], 1001);

  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/stats")["count"], 1021);
  const std::string exported = client.ask("GET /api/v1/export").body;
  EXPECT_EQ(client.ask("POST /api/v1/import", exported).json()["duplicates"], 1021);
}

TEST(History, ASkippedRowNamesItsLineOnce) {
  const TempDir folder;
  const Finished run = run_loftwire({"import", "-", "--data-dir", folder.path()},
                                    "speed_mph,vla_deg,player\n100,12,Ann\n101,12," + std::string(150, 'x') + "\n");
  EXPECT_EQ(run.out, "standard input: 1 shot imported, 0 already there, 1 row skipped\n");
  EXPECT_EQ(run.err,
            "standard input: the file gives no date for 1 shot, so the time of the import is used\n"
            "standard input: skipped line 3: the player's name is over 128 bytes\n");
}

TEST(History, AnImportThatIsKilledLeavesNothing) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path()});
  {
    // A pipe that stays open keeps the import from ever finishing.
    ASSERT_EQ(mkfifo(folder.path("pipe").c_str(), S_IRWXU), 0);
    std::ofstream pipe;
    const Process importing({"import", folder.path("pipe"), "--data-dir", folder.path()});
    pipe.open(folder.path("pipe"));
    pipe << iron_rows(8000) << std::flush;  // More than a pipe holds, so most rows have been read by now.
    EXPECT_GT(server::open_store(folder.path()).integer("SELECT count(*) FROM shots"), 0);
    EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], SizeIs(0));
  }
  HttpClient client(server);
  EXPECT_THAT(client.get("/api/v1/shots")["shots"], SizeIs(0));
  EXPECT_EQ(client.ask("POST /api/v1/import", iron_rows(3)).json()["imported"], 3);
  EXPECT_THAT(client.get("/api/v1/shots")["shots"], SizeIs(3));
}

TEST(History, AnExportAndABackupEachGiveTheSameHistoryElsewhere) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path(), "wind.speed_mps=4", "wind.gust_pct=20"});
  HttpClient client(server);
  client.ask("PATCH /api/v1/bays/1",
             R"({"player":"=1+1, \"Åsa\"","hand":"LH","aim_deg":3,"ball":{"profile":"range"}})");
  TestMonitor(server.monitor_port()).ask(shot_text(140));
  Json original = client.get("/api/v1/shots")["shots"][0];

  const TempDir restored;
  EXPECT_EQ(run_loftwire({"backup", restored.path("shots.db"), "--data-dir", folder.path()}).exit_code, 0);
  EXPECT_EQ(HttpClient(RunningServer({"data_dir=" + restored.path()})).get("/api/v1/shots/1"),
            client.get("/api/v1/shots/1"));

  for (const char* format : {"csv", "json"}) {
    const RunningServer elsewhere;
    HttpClient there(elsewhere);
    there.ask("POST /api/v1/import", run_loftwire({"export", "--format", format, "--data-dir", folder.path()}).out);
    const Json copy = there.get("/api/v1/shots")["shots"].at(0);
    for (const char* key : {"shot_id", "session"}) original[key] = copy[key];
    EXPECT_EQ(copy, original) << format;
  }
}

}  // namespace
}  // namespace loftwire::test
