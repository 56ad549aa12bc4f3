#pragma once

#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "server/store/open_store.hpp"
#include "server/store/store.hpp"
#include "tests/support/process.hpp"

namespace loftwire::test {

/// Makes a small hilly landscape with every kind of area. Each number gives different hills.
inline std::shared_ptr<const physics::Landscape> test_hills(int number) {
  physics::HeightGrid grid{.columns = 9, .rows = 7};
  for (int i = 0; i < 63; ++i) grid.levels.push_back(static_cast<std::uint16_t>(30'000 * (1 + std::sin(i + number))));
  physics::LandscapePlan plan{.terrain = {.kind = physics::TerrainKind::heightmap}};
  plan.terrain.heightmap.grid = std::make_shared<physics::HeightGrid>(grid);
  plan.terrain.heightmap.pixel_m = 40;
  plan.terrain.heightmap.height_m = 4;
  plan.areas.push_back({physics::Surface::sand, physics::Circle{{90, 5}, 4}});
  plan.areas.push_back({physics::Surface::rough, physics::Rectangle{{10, 10}, {200, 30}}});
  const physics::Polygon green{{{120, -20}, {180, -20}, {150, 20}}, {{{145, -5}, {155, -5}, {150, 0}}}};
  plan.areas.push_back({physics::Surface::green, green});
  plan.cups.push_back({{150, 10}});
  return physics::landscape_of(std::move(plan));
}

/// Makes a flown 7 iron from 20 m down the range. Shots are a second apart, in the order of their ids.
inline golf::Record flown_iron(golf::ShotId id, const physics::Conditions& conditions = {}) {
  const golf::Shot shot{.id = id,
                        .bay = "1",
                        .club = golf::Club::i7,
                        .time = server::time_at(1'750'000'000'000 + 1000 * id),
                        .strike = {{50, 17, 1, 6500, 2}},
                        .conditions = conditions,
                        .stance = {20, 3, 0}};
  return {.shot = shot, .outcome = golf::outcome_of(shot), .source = "api"};
}

inline std::vector<golf::ShotId> ids_of(const std::vector<golf::Record>& records) {
  std::vector<golf::ShotId> ids;
  ids.reserve(records.size());
  for (const golf::Record& record : records) ids.push_back(record.shot.id);
  return ids;
}

/// A connection to the store in a folder.
class TestStore : public server::Store {
 public:
  explicit TestStore(const TempDir& folder) : Store({.data_dir = folder.path()}) {}

  void save(const golf::Record& record) {
    transact([&] { add(record); });
  }
  server::ShotPage all(const server::Filter& filter = {}) {
    return page(filter, server::Order::oldest_first, std::nullopt, 10'000);
  }
  std::int64_t count(const std::string& table) { return database().integer("SELECT count(*) FROM " + table).value(); }
};

/// Makes a store of version 1, as the first release did, which holds the shots of the store in `source`.
inline void write_version_1_store(const TempDir& folder, const TempDir& source) {
  server::sqlite::Database old(folder.path("shots.db"));
  old.allow_checkpoint_on_close();
  old.script("PRAGMA journal_mode = WAL");
  old.script(std::string(server::schema_steps().front()));
  old.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = 1", server::store_application_id));
  std::string columns;
  for (auto rows = old.query("SELECT group_concat(name) FROM pragma_table_info('shots')"); rows.next();) {
    columns = rows.bytes();
  }
  old.run("ATTACH ? AS newer", {source.path("shots.db")});
  old.script("INSERT INTO parts SELECT * FROM newer.parts; INSERT INTO conditions SELECT * FROM newer.conditions");
  old.script("INSERT INTO shots SELECT " + columns + " FROM newer.shots; DETACH newer");
}

/// Makes a file to import, in which every row is a different shot.
inline std::string rows_to_import(int count) {
  std::string text = "speed_mph,vla_deg,spin_rpm\n";
  for (int row = 0; row < count; ++row) {
    text += fmt::format("{},{},3000\n", 20 + row % 100 / 10.0, 15 + std::floor(row / 100.0) / 10);
  }
  return text;
}

}  // namespace loftwire::test
