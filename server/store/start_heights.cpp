#include "server/store/start_heights.hpp"

#include <map>
#include <vector>

#include "server/store/damage.hpp"
#include "server/store/parts_table.hpp"

namespace loftwire::server {
namespace {

constexpr const char* shots_without_start_y =
    "FROM shots INDEXED BY shots_without_start_y WHERE start_y IS NULL AND (start_x != 0 OR start_z != 0)";

/// Returns the ids of the conditions that such shots have, by the id of their landscape.
std::map<std::int64_t, std::vector<std::int64_t>> conditions_to_fill(sqlite::Database& database) {
  std::map<std::int64_t, std::vector<std::int64_t>> conditions;
  sqlite::Rows rows =
      database.query(std::string("SELECT landscape, id FROM conditions WHERE id IN (SELECT conditions ") +
                     shots_without_start_y + ")");
  while (rows.next()) {
    const std::int64_t landscape = rows.integer();
    conditions[landscape].push_back(rows.integer());
  }
  return conditions;
}

void fill_from_terrain(sqlite::Database& database, std::int64_t conditions, const physics::Terrain& terrain) {
  std::vector<std::pair<std::int64_t, double>> heights;
  const std::string select =
      std::string("SELECT id, start_x, start_z ") + shots_without_start_y + " AND conditions = ?";
  for (sqlite::Rows rows = database.query(select, {conditions}); rows.next();) {
    const std::int64_t id = rows.integer();
    const physics::Vec3 start{rows.real(), 0, rows.real()};
    // A damaged place is reported when the row is read, so any height will do for it.
    const bool sound = stored_range::place_m.holds(start.x) && stored_range::place_m.holds(start.z);
    heights.emplace_back(id, sound ? terrain.at(start).point.y : 0);
  }
  for (const auto& [id, height] : heights) database.run("UPDATE shots SET start_y = ? WHERE id = ?", {height, id});
}

}  // namespace

void fill_start_heights(sqlite::Database& database) {
  PartsTable parts(database);
  for (const auto& [landscape_id, conditions] : conditions_to_fill(database)) {
    PartsTable::Landscape landscape;
    try {
      landscape = parts.load_landscape(landscape_id);
    } catch (const DamagedRow&) {
      continue;  // Its shots are reported as damaged when they are read.
    }
    database.transact([&, &ids = conditions] {
      for (const std::int64_t id : ids) fill_from_terrain(database, id, landscape->terrain());
    });
  }
}

}  // namespace loftwire::server
