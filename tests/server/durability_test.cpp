#include <csignal>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "server/platform/files.hpp"
#include "server/store/open_store.hpp"
#include "tests/support/faults.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

std::vector<Json> stored_shots(const RunningServer& server) {
  HttpClient client(server);
  std::vector<Json> shots;
  for (std::string after;;) {
    const Json page = client.get("/api/v1/shots?limit=1000" + after);
    shots.insert(shots.end(), page["shots"].begin(), page["shots"].end());
    if (page["next"].is_null()) return shots;
    after = "&after=" + page["next"].get<std::string>();
  }
}

std::string file_bytes(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// To SQLite, a limit on the size of files is a disk that takes no more.
void limit_files(RunningServer& server, rlim_t bytes) {
  const rlimit limit{bytes, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

Finished try_to_serve(const TempDir& folder) {
  return run_loftwire(
      {"serve", "--data-dir", folder.path(), "--monitor-port", "0", "--stream-port", "0", "--http-port", "0"});
}

TEST(Durability, EveryAcknowledgedShotSurvivesAKillOnceAndNoIdRepeats) {
  constexpr int volley_size = 300;
  const auto speed = [](int round, int n) { return 40 + (round * volley_size + n) / 16.0; };
  const TempDir folder;
  std::mt19937 random(5);
  std::vector<double> acknowledged;
  std::int64_t highest_id_seen = 0;
  for (int round = 0; round < 6; ++round) {
    RunningServer server({"data_dir=" + folder.path(), "store.ack_wait_s=3600"});
    TestDisplay display(server.stream_port(), {{"mode", "summary"}});
    TestMonitor monitor(server.monitor_port());
    std::string batch;
    for (int n = 0; n < volley_size; ++n) batch += shot_text(speed(round, n));
    monitor.socket.send(batch);
    EXPECT_GT(display.next_of("shot")["shot_id"], highest_id_seen);

    const int kill_after = static_cast<int>(1 + random() % (volley_size / 2));
    for (int n = 0; n < kill_after; ++n) {
      ASSERT_EQ(monitor.answer()["Code"], 200);
      acknowledged.push_back(speed(round, n));
    }
    server.process().signal(SIGKILL);
    server.process().wait();
    while (const auto message = display.next())
      highest_id_seen = std::max(highest_id_seen, message->value("shot_id", 0L));
  }

  std::multiset<double> found;
  for (const Json& shot : stored_shots(RunningServer({"data_dir=" + folder.path()}))) {
    EXPECT_GT(shot["total_m"], 0);
    found.insert(mph_of(shot));
  }
  for (const double mph : acknowledged) ASSERT_EQ(found.count(mph), 1) << mph;
}

TEST(Durability, OnAFullDiskPlayGoesOnAndTheBacklogIsSavedLater) {
  RunningServer server({"store.max_backlog=5", "store.ack_wait_s=3600"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(50));
  limit_files(server, 1024);
  for (int mph = 51; mph < 59; ++mph) EXPECT_EQ(monitor.ask(shot_text(mph)), 200);

  EXPECT_EQ(display.next_of("store")["ok"], false);
  const Json health = HttpClient(server).get("/healthz");
  EXPECT_EQ(health["status"], "degraded");
  EXPECT_EQ(health["store"]["backlog"], 5);
  EXPECT_EQ(health["store"]["lost"], 3);
  server.process().err().wait_for("Shots play on");

  limit_files(server, RLIM_INFINITY);
  while (display.next_of("store")["ok"] == false) continue;
  EXPECT_THAT(stored_shots(server), SizeIs(6));
}

TEST(Durability, ARoundThatEndsOnAFullDiskKeepsItsCardOnceThereIsRoom) {
  RunningServer server({"store.max_backlog=1"});
  HttpClient client(server);
  client.ask("POST /api/v1/bays/1/round", R"({"course":"heron-marsh"})");
  limit_files(server, 1024);
  for (int hole = 0; hole < 3; ++hole) client.ask("PATCH /api/v1/bays/1/round", R"({"action":"pick_up"})");
  const Json card = client.get("/api/v1/bays/1")["round"]["players"];
  client.ask("DELETE /api/v1/bays/1/round");
  EXPECT_EQ(client.ask("PATCH /api/v1/rounds/1", R"({"action":"resume"})").status, 503);

  limit_files(server, RLIM_INFINITY);
  ASSERT_TRUE(eventually([&] { return !client.get("/api/v1/rounds/1")["ended"].is_null(); }));
  EXPECT_EQ(client.get("/api/v1/rounds/1")["players"], card);
  EXPECT_EQ(client.get("/healthz")["store"]["lost"], 0);
}

TEST(Durability, AnExitThatLosesAShotIsAFailure) {
  RunningServer server;
  limit_files(server, 1024);
  EXPECT_EQ(TestMonitor(server.monitor_port()).ask(shot_text(50)), 200);
  server.process().signal(SIGTERM);
  server.process().err().wait_for("could not be saved");
  EXPECT_EQ(server.process().wait(), 1);
}

TEST(Durability, ASlowCommitNeverHoldsBackTheDisplay) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path(), "store.ack_wait_s=3600"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  server::open_store(folder.path()).transact([&] {
    monitor.socket.send(shot_text(60));
    EXPECT_EQ(mph_of(display.next_of("summary")), 60);
  });
  EXPECT_EQ(monitor.answer()["Code"], 200);
}

TEST(Durability, ASlowCommitHoldsBackTheAckUntilTheServerHasSaidThatItIsSlow) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path()});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(50));
  display.until("summary");

  server::sqlite::Database other = server::open_store(folder.path());
  other.transact([&] {
    monitor.socket.send(shot_text(60));
    EXPECT_EQ(monitor.answer()["Code"], 200);
    EXPECT_EQ(HttpClient(server).get("/healthz")["status"], "degraded") << "only trouble lets an unsaved shot's ack go";
  });
  while (display.next_of("store")["ok"] == false) continue;
  EXPECT_THAT(stored_shots(server), SizeIs(2));
}

TEST(Durability, AResendAndLateClubDataAreAcknowledgedOnlyAfterTheCommit) {
  const TempDir folder;
  const RunningServer server({"data_dir=" + folder.path(), "store.ack_wait_s=3600", "monitor.duplicate_window_s=600"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor first(server.monitor_port());
  TestMonitor resender(server.monitor_port());
  TestMonitor club(server.monitor_port());
  for (TestMonitor* monitor : {&first, &resender, &club}) monitor->reply_with(202);
  first.ask(shot_text(50));
  display.until("summary");

  server::sqlite::Database other = server::open_store(folder.path());
  other.transact([&] {
    first.socket.send(shot_text(60));
    display.until("summary");
    resender.socket.send(shot_text(60));
    club.socket.send(R"({"DeviceID":"test","ClubData":{"Path":-2}})");
    display.until("club");
    const Json report = HttpClient(server).get("/api/v1/doctor");
    for (const Json& connection : report["connections"]) {
      if (!connection["messages"].empty()) {
        EXPECT_EQ(connection["messages"][0]["reply"], "") << connection;
      }
    }
  });
  for (TestMonitor* monitor : {&first, &resender, &club}) EXPECT_EQ(monitor->answer()["Code"], 200);
  EXPECT_THAT(stored_shots(server), SizeIs(2));
}

TEST(Durability, TheDemosOldRoundsAreRemovedButNoIdIsUsedAgain) {
  const TempDir folder;
  for (int id = 1; id <= 3; ++id) {
    const RunningServer server({"data_dir=" + folder.path(), "demo.on=true", "demo.course=short-game"});
    TestDisplay display(server.stream_port());
    Json bay = display.hello["bays"][0];
    while (bay["round"].is_null()) bay = display.next_of("bay");
    EXPECT_EQ(bay["round"]["id"], id);
  }
  server::sqlite::Database store = server::open_store(folder.path());
  EXPECT_EQ(store.integer("SELECT min(id) FROM activities"), 2);
  EXPECT_EQ(store.integer("SELECT count(*) FROM activity_events WHERE id = 1"), 0);
}

TEST(Durability, ABaysChangesAndShotsSurviveARestartWithOtherSettings) {
  const TempDir folder;
  Json shot;
  {
    const RunningServer server({"data_dir=" + folder.path(), "ground.terrain.kind=waves", "ball.profile=textbook"});
    HttpClient client(server);
    client.ask("PATCH /api/v1/bays/1",
               R"({"player":"Sam","club":"I7","wind":{"speed_mps":5.123456789,"gust_pct":30}})");
    shot = client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":55,"vla_deg":16})").json();
  }
  const RunningServer server({"data_dir=" + folder.path(), "air.altitude_m=900"});
  HttpClient client(server);
  const Json bay = client.get("/api/v1/bays/1");
  EXPECT_EQ(bay["player"], "Sam");
  EXPECT_EQ(bay["conditions"]["wind"]["gust_pct"], 30);
  EXPECT_EQ(bay["conditions"]["air"]["altitude_m"], 900);
  EXPECT_EQ(bay["last_shot"], shot);
  const Json again = client.ask("POST /api/v1/bays/1/replay", R"({"shot_id":1})").json();
  EXPECT_EQ(again["shot_id"], 2);
  EXPECT_EQ(again["rest"], shot["rest"]);
}

TEST(StoreFile, ASecondServerIsRefused) {
  const TempDir folder;
  const RunningServer first({"data_dir=" + folder.path()});
  const Finished second = try_to_serve(folder);
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_THAT(second.err, HasSubstr("another Loftwire server"));
}

TEST(StoreFile, ACommandDoesNotUpgradeOneThatAServerIsUsing) {
  const TempDir folder;
  const auto released_steps = server::schema_steps().first(1);
  server::open_store(folder.path(), released_steps);
  const auto servers_lock = server::platform::LockedFile::try_lock(folder.path("server.lock"));
  EXPECT_THAT(run_loftwire({"stats", "--data-dir", folder.path()}).err, HasSubstr("Restart the server"));
  EXPECT_EQ(server::open_store(folder.path(), released_steps).integer("PRAGMA user_version"), 1);
}

TEST(StoreFile, ANewerOrDamagedOneIsRefusedUntouched) {
  const TempDir folder;
  server::open_store(folder.path());
  const std::string good = file_bytes(folder.path("shots.db"));
  server::open_store(folder.path()).script("PRAGMA user_version = 99");
  const std::string newer = file_bytes(folder.path("shots.db"));
  const std::vector<std::pair<std::string, const char*>> cases{
      {newer, "newer Loftwire"},
      {good.substr(0, good.size() / 2), "damaged"},
      {good.substr(0, 8192) + std::string(good.size() - 8192, 'x'), "damaged"},
      {std::string(5000, 'x'), "damaged"}};
  for (const auto& [bytes, advice] : cases) {
    folder.write("shots.db", bytes);
    const Finished run = try_to_serve(folder);
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_THAT(run.err, HasSubstr(advice));
    EXPECT_TRUE(file_bytes(folder.path("shots.db")) == bytes);
  }
}

TEST(StoreFile, AMigrationKeepsTheShotsAndACopyOrElseChangesNothing) {
  const TempDir folder;
  HttpClient(RunningServer({"data_dir=" + folder.path()}))
      .ask("POST /api/v1/bays/1/shots", R"({"speed_mps":9,"vla_deg":9})");
  std::vector<std::string_view> steps(server::schema_steps().begin(), server::schema_steps().end());
  const auto released = std::ssize(steps);

  steps.emplace_back("DELETE FROM shots; SELECT no_such_function()");
  EXPECT_THROW(server::open_store(folder.path(), steps), std::runtime_error);
  EXPECT_EQ(server::open_store(folder.path()).integer("PRAGMA user_version"), released);

  steps.back() = "ALTER TABLE shots ADD COLUMN stars INTEGER DEFAULT 3";
  EXPECT_EQ(server::open_store(folder.path(), steps).integer("SELECT sum(stars) FROM shots"), 3);
  const std::string copy = folder.path("shots.db.version-" + std::to_string(released));
  EXPECT_EQ(server::sqlite::Database(copy).integer("SELECT count(*) FROM shots"), 1);
}

}  // namespace
}  // namespace loftwire::test
