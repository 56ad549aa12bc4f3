#include "server/store/conditions_table.hpp"

#include <string>

#include "server/store/damage.hpp"
#include "server/store/stored_json.hpp"

namespace loftwire::server {

std::size_t ConditionsTable::RowHash::operator()(const Row& row) const {
  const physics::Conditions& values = row.values;
  auto hash = static_cast<std::size_t>(row.landscape_id * 31 + row.ball_id);
  const auto mix = [&hash](std::initializer_list<double> numbers) {
    for (const double number : numbers) hash = hash * 31 + std::hash<double>()(number);
  };
  mix({values.air.temperature_c, values.air.altitude_m, values.air.humidity_pct, values.air.pressure_hpa.value_or(0)});
  mix({values.wind.speed_mps, values.wind.from_deg, values.wind.shear, values.wind.gust_pct});
  mix({values.stimp_ft, values.zone.circle.centre.x, values.zone.circle.centre.z, values.zone.circle.radius_m});
  mix({values.drag_scale, values.lift_scale, values.pressure_bar});
  for (const physics::Net& net : values.nets) mix({net.from.x, net.from.z, net.to.x, net.to.z, net.height_m});
  return hash;
}

std::int64_t ConditionsTable::id_of(const physics::Conditions& conditions) {
  Row row{conditions, parts_.id_of(conditions.ball), parts_.id_of(conditions.landscape)};
  row.values.wind.seed = 0;
  row.values.ball = physics::default_ball();
  row.values.landscape = physics::flat_landscape();
  if (const std::int64_t* id = saved_.find(row)) return *id;
  return saved_.put(row, save(row));
}

std::int64_t ConditionsTable::save(const Row& row) {
  // The index may lead to a row that has been damaged since, and new shots must not share that. A trailing space gives
  // the same JSON a key of its own. Each turn passes one damaged row, so the loop ends.
  for (std::string json = stored_text(row.values);; json += ' ') {
    const std::vector<sqlite::Value> key{json, row.ball_id, row.landscape_id};
    const auto id = database_.integer("SELECT id FROM conditions WHERE json = ? AND ball = ? AND landscape = ?", key);
    if (!id) {
      database_.run("INSERT INTO conditions (json, ball, landscape) VALUES (?, ?, ?)", key);
      return database_.integer("SELECT last_insert_rowid()").value();
    }
    sqlite::Rows found = database_.query("SELECT json, ball, landscape FROM conditions WHERE id = ?", {*id});
    if (found.next() && found.bytes() == json && found.integer() == row.ball_id &&
        found.integer() == row.landscape_id) {
      return *id;
    }
  }
}

physics::Conditions ConditionsTable::load(std::int64_t id) {
  const Row& row = load_row(id);
  physics::Conditions conditions = row.values;
  conditions.landscape = parts_.load_landscape(row.landscape_id);
  return conditions;
}

physics::Conditions ConditionsTable::load_without_ground(std::int64_t id) { return load_row(id).values; }

const ConditionsTable::Row& ConditionsTable::load_row(std::int64_t id) {
  if (const Row* known = loaded_.find(id)) return *known;
  sqlite::Rows found = database_.query("SELECT json, ball, landscape FROM conditions WHERE id = ?", {id});
  if (!found.next()) throw DamagedRow("its conditions are missing");
  Row row;
  try {
    row.values = read_stored_conditions(found.bytes());
  } catch (const DamagedRow& damage) {
    throw DamagedRow(std::string("in its conditions, ") + damage.what());
  }
  row.ball_id = found.integer();
  row.landscape_id = found.integer();
  row.values.ball = parts_.load_ball(row.ball_id);
  return loaded_.put(id, std::move(row));
}

void ConditionsTable::forget() {
  parts_.forget();
  saved_.clear();
  loaded_.clear();
}

}  // namespace loftwire::server
