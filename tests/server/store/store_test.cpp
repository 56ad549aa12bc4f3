#include <csignal>

#include <gmock/gmock.h>

#include "protocol/json/shot_messages.hpp"
#include "server/store/export.hpp"
#include "server/store/filter.hpp"
#include "tests/server/store/test_store.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string summary_of(const golf::Record& record) {
  return protocol::summary_message(record.shot, record.outcome.value());
}

TEST(LruCache, EvictsOnlyTheEntryThatHasGoneUnusedForLongest) {
  server::LruCache<int, char> cache(3);
  for (const int key : {1, 2, 3}) cache.put(key, 'a');
  cache.find(1);
  cache.put(2, 'b');
  cache.put(4, 'c');
  EXPECT_EQ(cache.find(3), nullptr);
  EXPECT_THAT(cache.find(1), testing::Pointee('a'));
  EXPECT_THAT(cache.find(2), testing::Pointee('b'));
  EXPECT_THAT(cache.find(4), testing::Pointee('c'));
}

TEST(Store, AQueryOutlivesTheEvictionOfItsStatement) {
  const TempDir folder;
  server::sqlite::Database database(folder.path("any.db"));
  server::sqlite::Rows rows = database.query("SELECT 7");
  for (int n = 0; n < 1000; ++n) database.run(fmt::format("SELECT {} + 1", n));
  ASSERT_TRUE(rows.next());
  EXPECT_EQ(rows.integer(), 7);
}

TEST(Store, ListsExportsAndStatisticsNeverReadALandscape) {
  const TempDir folder;
  std::vector<std::string> played;
  for (golf::ShotId id = 1; id <= 5; ++id) {
    const golf::Record record = flown_iron(id, {.landscape = test_hills(static_cast<int>(id))});
    TestStore(folder).save(record);
    played.push_back(summary_of(record));
  }
  TestStore store(folder);
  store.database().run("DELETE FROM parts WHERE id IN (SELECT landscape FROM conditions)");

  std::vector<std::string> listed;
  for (const golf::Record& record : store.all().records) listed.push_back(summary_of(record));
  EXPECT_EQ(listed, played);
  EXPECT_NE(Json::parse(listed.at(0))["start"][1], 0);
  EXPECT_EQ(summary_of(store.find(2, /*even_if_deleted=*/false, server::Ground::left_out).value()), played[1]);
  EXPECT_EQ(store.stats({}, {}).shots.size(), 5);
  EXPECT_EQ(Json::parse(server::Export({}, formats::shotfile::ExportFormat::json).next(store)).size(), 5);
  EXPECT_THROW(store.find(1), server::DamagedRow);
}

TEST(Store, OnlyAShotThatWasFoundCanBeFlown) {
  const TempDir folder;
  TestStore store(folder);
  store.save(flown_iron(1, {.landscape = test_hills(1)}));
  const golf::Record found = store.find(1).value();
  EXPECT_EQ(golf::outcome_of(found.shot).rest, found.outcome.value().rest);
  const golf::Record listed = store.all().records.at(0);
  EXPECT_THROW(golf::fly(listed.shot), Error);
  EXPECT_THROW(golf::outcome_of(listed.shot), Error);
}

TEST(Store, ConnectionsShareALandscapeAndNoneKeepsItAlive) {
  const TempDir folder;
  TestStore writer(folder);
  TestStore reader(folder);
  auto hills = test_hills(2);
  std::weak_ptr<const physics::Landscape> watched = hills;
  writer.save(flown_iron(1, {.landscape = hills}));
  EXPECT_EQ(reader.find(1).value().shot.conditions.landscape, hills);
  hills.reset();
  EXPECT_TRUE(watched.expired());

  hills = reader.find(1).value().shot.conditions.landscape;
  EXPECT_EQ(writer.find(1).value().shot.conditions.landscape, hills);
  watched = std::exchange(hills, nullptr);
  EXPECT_TRUE(watched.expired());
}

TEST(Store, ALandscapeIsWrittenOnceHoweverOftenTheWindChanges) {
  const TempDir folder;
  TestStore store(folder);
  store.database().script(
      "CREATE TEMP TABLE writes (n); "
      "CREATE TEMP TRIGGER counted BEFORE INSERT ON parts BEGIN INSERT INTO writes VALUES (1); END");
  physics::Conditions conditions{.landscape = test_hills(3)};
  store.transact([&] {
    const std::int64_t calm = store.conditions().id_of(conditions);
    for (int n = 1; n <= 4200; ++n) {  // This is more than the cache of conditions holds.
      conditions.wind.speed_mps = n / 1000.0;
      store.conditions().id_of(conditions);
    }
    conditions.wind = {.seed = 9};
    EXPECT_EQ(store.conditions().id_of(conditions), calm);
  });
  EXPECT_EQ(store.count("conditions"), 4201);
  EXPECT_EQ(store.count("writes"), 2) << "one ball and one landscape";
}

TEST(Store, AVersion1ShotKeepsTheHeightOfItsStart) {
  const TempDir source;
  std::vector<std::string> played;
  for (golf::ShotId id = 1; id <= 4; ++id) {
    golf::Record record = flown_iron(id, {.landscape = test_hills(static_cast<int>(id % 2))});
    if (id == 4) record.shot.stance = {};
    TestStore(source).save(record);
    played.push_back(summary_of(record));
  }
  const TempDir folder;
  write_version_1_store(folder, source);
  TestStore store(folder);
  std::vector<std::string> listed;
  for (const golf::Record& record : store.all().records) listed.push_back(summary_of(record));
  EXPECT_EQ(listed, played);
  EXPECT_EQ(store.database().integer("PRAGMA auto_vacuum"), 2) << "the file can shrink after a failed import";
}

TEST(Store, RefusesAShotWithoutItsOutcomeOrGroundOrWithATakenId) {
  const TempDir folder;
  TestStore store(folder);
  store.save(flown_iron(1));
  EXPECT_THROW(store.save(flown_iron(1)), server::sqlite::Error);
  EXPECT_THROW(store.save({.shot = flown_iron(2).shot}), std::invalid_argument);
  golf::Record listed = store.all().records.at(0);
  listed.shot.id = 3;
  EXPECT_THROW(store.save(listed), std::invalid_argument);
  EXPECT_EQ(store.count("shots"), 1);
}

TEST(Store, ABadWriteIsReportedAndItsNeighboursAreCommitted) {
  const TempDir folder;
  TestStore store(folder);
  const physics::Conditions windy{.wind = {.speed_mps = 5}};
  const auto add = [](const golf::Record& record) { return [record](server::Store& to) { to.add(record); }; };
  const std::vector<server::Store::Write> writes{add(flown_iron(1)), add(flown_iron(1, windy)),
                                                 add(flown_iron(2, windy))};
  EXPECT_THAT(store.commit_all_possible(writes), ElementsAre(HasSubstr("UNIQUE")));
  EXPECT_THAT(ids_of(store.all().records), ElementsAre(1, 2));
  EXPECT_EQ(store.find(2).value().shot.conditions, windy);
}

TEST(Store, AServerCountsAShotThatItCannotSaveAndSavesTheNext) {
  const TempDir folder;
  RunningServer server({"data_dir=" + folder.path()});
  TestStore(folder).save(flown_iron(1));
  TestMonitor monitor(server.monitor_port());
  monitor.ask(shot_text(60));
  monitor.ask(shot_text(70));
  HttpClient client(server);
  EXPECT_EQ(mph_of(client.get("/api/v1/shots/2")), 70);
  EXPECT_EQ(client.get("/healthz")["store"]["lost"], 1);
  server.process().signal(SIGTERM);
  EXPECT_EQ(server.process().wait(), 1);
  EXPECT_THAT(server.process().err().all(), HasSubstr("UNIQUE"));
}

TEST(Store, AShotKeepsItsActivityAndIsFilteredByIt) {
  const TempDir folder;
  TestStore store(folder);
  const std::vector<std::optional<golf::ActivityId>> activities{std::nullopt,
                                                                {{golf::ActivityKind::round, 1}},
                                                                {{golf::ActivityKind::game, 1}},
                                                                {{golf::ActivityKind::round, 2}}};
  golf::ShotId id = 0;
  for (const auto& activity : activities) {
    golf::Record record = flown_iron(++id);
    record.shot.activity = activity;
    store.save(record);
    EXPECT_EQ(store.find(id).value().shot.activity, activity);
  }
  EXPECT_THAT(ids_of(store.all(server::read_filter({{"round", "1"}})).records), ElementsAre(2));
  EXPECT_THAT(ids_of(store.all(server::read_filter({{"game", "1"}, {"bay", "1"}})).records), ElementsAre(3));
  EXPECT_THROW(server::read_filter({{"round", "1"}, {"game", "1"}}), InputError);
  EXPECT_THROW(server::read_filter({{"round", "0"}}), InputError);

  const std::string exported =
      run_loftwire({"export", "--round", "2", "--format", "json", "--data-dir", folder.path()}).out;
  ASSERT_EQ(Json::parse(exported).size(), 1);
  EXPECT_EQ(Json::parse(exported)[0]["activity"], Json::parse(R"({"kind":"round","id":2})"));
  const TempDir elsewhere;
  run_loftwire({"import", "-", "--data-dir", elsewhere.path()}, exported);
  EXPECT_FALSE(TestStore(elsewhere).all().records.at(0).shot.activity.has_value());
}

}  // namespace
}  // namespace loftwire::test
