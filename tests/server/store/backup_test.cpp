#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>

#include "tests/server/store/test_store.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

Finished run_on(const TempDir& folder, const std::string& command, const std::string& file) {
  return run_loftwire({command, file, "--data-dir", folder.path()});
}

/// Returns the names of the folders that hold replaced stores.
std::vector<std::string> replaced_stores(const TempDir& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder.path())) {
    if (entry.path().filename().string().starts_with("replaced-")) names.push_back(entry.path().filename());
  }
  return names;
}

std::int64_t shots_in_file(const std::string& file) {
  return server::open_unchanged(file).integer("SELECT count(*) FROM shots").value();
}

/// A folder whose backup.db holds one shot. Its store holds a second too, in the log that a killed server left.
class KilledAfterBackup : public TempDir {
 public:
  KilledAfterBackup() {
    RunningServer server({"data_dir=" + path(), "store.ack_wait_s=600"});
    TestMonitor monitor(server.monitor_port());
    monitor.ask(shot_text(50));
    EXPECT_THAT(run_on(*this, "backup", backup()).err, HasSubstr("loftwire restore " + backup()));
    monitor.ask(shot_text(60));
    server.process().signal(SIGKILL);
    server.process().wait();
  }

  std::string backup() const { return path("backup.db"); }
};

/// Plays a shot and imports one, and returns their ids.
std::pair<std::int64_t, std::int64_t> next_ids_in(const TempDir& folder) {
  const RunningServer server({"data_dir=" + folder.path()});
  HttpClient client(server);
  const Json played = client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":9,"vla_deg":9})").json();
  client.ask("POST /api/v1/import?player=Imported", rows_to_import(1));
  return {played.at("shot_id"), client.get("/api/v1/shots?player=Imported")["shots"].at(0).at("shot_id")};
}

TEST(Restore, AfterAKillGivesTheBackupAndKeepsTheOldStoreWithItsLog) {
  const KilledAfterBackup folder;
  const std::string log = folder.read("shots.db-wal");
  const Finished run = run_on(folder, "restore", folder.backup());
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const std::string old = replaced_stores(folder).at(0);
  EXPECT_THAT(run.err, HasSubstr(old));
  EXPECT_TRUE(folder.read(old + "/shots.db-wal") == log);
  EXPECT_EQ(shots_in_file(folder.path(old + "/shots.db")), 2);
  EXPECT_THAT(ids_of(TestStore(folder).all().records), ElementsAre(1));
}

TEST(Restore, NeverGivesAnIdAgain) {
  const KilledAfterBackup folder;
  auto last = next_ids_in(folder);
  const auto expect_new_ids_after_restore = [&] {
    ASSERT_EQ(run_on(folder, "restore", folder.backup()).exit_code, 0);
    const auto next = next_ids_in(folder);
    EXPECT_GT(next.first, last.first);
    EXPECT_GT(next.second, last.second);
    last = next;
  };
  fs::remove(folder.path("server.lock"));
  expect_new_ids_after_restore();
  for (int time = 0; time < 2; ++time) {
    folder.write("shots.db", std::string(5000, 'x'));
    EXPECT_THAT(run_loftwire({"stats", "--data-dir", folder.path()}).err, HasSubstr("loftwire restore FILE"));
    expect_new_ids_after_restore();
  }
  EXPECT_EQ(replaced_stores(folder).size(), 3);
}

TEST(Restore, DoesNotShowAnImportThatWasUnderWayAtTheBackup) {
  const TempDir source;
  TestStore(source).save(flown_iron(1));
  TestStore(source).database().run("UPDATE shots SET id = ?", {server::first_import_id});
  const TempDir folder;
  ASSERT_EQ(run_on(folder, "restore", source.path("shots.db")).exit_code, 0);
  EXPECT_EQ(TestStore(folder).count("shots"), 0);
  EXPECT_THAT(replaced_stores(folder), testing::IsEmpty());
}

TEST(Restore, RefusesABadBackupOrARunningServerAndChangesNothing) {
  const KilledAfterBackup folder;
  const std::string store = folder.read("shots.db") + folder.read("shots.db-wal");
  const std::string good = folder.read("backup.db");
  server::sqlite::Database(folder.path("foreign.db")).script("CREATE TABLE other (x)");
  server::sqlite::Database(folder.write("newer.db", good)).script("PRAGMA user_version = 99");
  std::string flipped = good;
  flipped.replace(flipped.find("humidity_pct"), 3, "xxx");
  const std::vector<std::pair<std::string, const char*>> cases{
      {folder.path("absent.db"), "there is no file"},
      {folder.write("empty.db", ""), "no backup"},
      {folder.write("text.csv", rows_to_import(100)), "no backup"},
      {folder.write("half.db", good.substr(0, good.size() / 2)), "damaged"},
      {folder.write("flipped.db", flipped), "damaged"},
      {folder.path("foreign.db"), "not a Loftwire backup"},
      {folder.path("newer.db"), "newer Loftwire"},
      {folder.path("shots.db"), "the store itself"}};
  for (const auto& [file, why] : cases) {
    const Finished run = run_on(folder, "restore", file);
    EXPECT_EQ(run.exit_code, 1) << file;
    EXPECT_THAT(run.err, HasSubstr(why));
  }
  EXPECT_TRUE(folder.read("shots.db") + folder.read("shots.db-wal") == store);

  const RunningServer server({"data_dir=" + folder.path()});
  EXPECT_THAT(run_on(folder, "restore", folder.backup()).err, HasSubstr("a Loftwire server is using"));
  EXPECT_EQ(HttpClient(server).get("/api/v1/shots")["shots"].size(), 2);
}

TEST(Restore, ThatIsKilledAtAnyStepLeavesTheOldStoreOrTheNewOneWhole) {
  const std::vector<std::pair<std::string, std::string>> renames{{"restoring/draft.db", "restoring/ready.db"},
                                                                 {"shots.db", "restoring/shots.db"},
                                                                 {"shots.db-wal", "restoring/shots.db-wal"},
                                                                 {"shots.db-shm", "restoring/shots.db-shm"},
                                                                 {"restoring/ready.db", "shots.db"}};
  for (std::size_t done = 0; done <= renames.size(); ++done) {
    SCOPED_TRACE(done);
    const KilledAfterBackup folder;
    fs::create_directory(folder.path("restoring"));
    fs::copy(folder.backup(), folder.path("restoring/draft.db"));
    for (const auto& [from, to] : std::span(renames).first(done)) fs::rename(folder.path(from), folder.path(to));

    EXPECT_EQ(TestStore(folder).count("shots"), done == 0 ? 2 : 1);
    EXPECT_FALSE(fs::exists(folder.path("restoring")));
    if (done == 0) continue;
    EXPECT_EQ(shots_in_file(folder.path(replaced_stores(folder).at(0) + "/shots.db")), 2);
  }
}

TEST(Backup, LeavesAnOlderStoreAsItIsAndCanBeRestored) {
  const TempDir source;
  TestStore(source).save(flown_iron(1));
  const TempDir folder;
  write_version_1_store(folder, source);
  const std::string before = folder.read("shots.db");
  ASSERT_EQ(run_on(folder, "backup", source.path("backup.db")).exit_code, 0);
  EXPECT_TRUE(folder.read("shots.db") == before);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()), 1);

  const TempDir elsewhere;
  ASSERT_EQ(run_on(elsewhere, "restore", source.path("backup.db")).exit_code, 0);
  EXPECT_THAT(ids_of(TestStore(elsewhere).all().records), ElementsAre(1));
}

TEST(Backup, ThatAMigrationLeftHalfWrittenIsMadeAgain) {
  const TempDir source;
  TestStore(source).save(flown_iron(1));
  const TempDir folder;
  write_version_1_store(folder, source);
  const std::string half = folder.read("shots.db").substr(0, 8192);
  const std::string copy = folder.write("shots.db.version-1", half);
  folder.write("shots.db.version-1.part", half);
  server::open_store(folder.path());
  EXPECT_EQ(shots_in_file(copy), 1);
  EXPECT_EQ(server::open_unchanged(copy).integer("PRAGMA user_version"), 1);
}

}  // namespace
}  // namespace loftwire::test
