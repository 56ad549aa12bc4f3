#include "server/store/conditions_table.hpp"

#include <nlohmann/json.hpp>

#include "config/balls.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/json/ball_profile.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/landscape.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t max_remembered_conditions = 1024;
constexpr std::size_t max_remembered_landscapes = 4;

JsonBinder conditions_binder(physics::Conditions& conditions) {
  JsonBinder binder;
  formats::add_condition_fields(binder, conditions);
  return binder;
}

JsonBinder plan_binder(physics::LandscapePlan& plan) {
  JsonBinder binder;
  formats::add_landscape_fields(binder, "", plan);
  return binder;
}

/// 16-bit numbers, low byte first: the count of columns, and then the levels.
std::string packed_heights(const physics::HeightGrid& grid) {
  std::string bytes;
  const auto add = [&](unsigned number) { bytes += {static_cast<char>(number), static_cast<char>(number >> 8U)}; };
  add(grid.columns);
  for (const std::uint16_t level : grid.levels) add(level);
  return bytes;
}

physics::HeightGrid unpacked_heights(std::string_view bytes) {
  const auto number = [&](std::size_t at) {
    return static_cast<std::uint16_t>(static_cast<unsigned char>(bytes[at]) | static_cast<unsigned char>(bytes[at + 1])
                                                                                  << 8U);
  };
  physics::HeightGrid grid{.columns = bytes.size() < 4 ? 0 : number(0)};
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) grid.levels.push_back(number(at));
  if (grid.columns == 0 || grid.levels.size() % grid.columns != 0) throw sqlite::Error("a heightmap is damaged", true);
  grid.rows = static_cast<int>(grid.levels.size() / grid.columns);
  return grid;
}

sqlite::Rows row_with_id(sqlite::Database& store, const std::string& select, std::int64_t id) {
  sqlite::Rows row = store.query(select + " WHERE id = ?", {id});
  if (!row.next()) throw sqlite::Error("a shot's conditions are missing", true);
  return row;
}

}  // namespace

std::int64_t ConditionsTable::id_of(physics::Conditions conditions) {
  conditions.wind.seed = 0;
  for (const auto& [known, id] : saved_) {
    if (known == conditions) return id;
  }
  const std::string json = to_text(conditions_binder(conditions).values());
  const std::vector<sqlite::Value> row{json, part_id(formats::exact_ball_profile(*conditions.ball), ""),
                                       landscape_id(conditions.landscape)};
  store_.run("INSERT OR IGNORE INTO conditions (json, ball, landscape) VALUES (?, ?, ?)", row);
  const auto id = store_.integer("SELECT id FROM conditions WHERE json = ? AND ball = ? AND landscape = ?", row);
  if (saved_.size() == max_remembered_conditions) saved_.erase(saved_.begin());
  return saved_.emplace_back(std::move(conditions), id.value()).second;
}

std::int64_t ConditionsTable::part_id(const std::string& json, const std::string& heights) {
  const std::string digest = formats::sha1(json + heights);
  store_.run("INSERT OR IGNORE INTO parts (digest, json, heights) VALUES (?, ?, ?)",
             {sqlite::Blob{digest}, json, sqlite::Blob{heights}});
  return store_.integer("SELECT id FROM parts WHERE digest = ?", {sqlite::Blob{digest}}).value();
}

std::int64_t ConditionsTable::landscape_id(const std::shared_ptr<const physics::Landscape>& landscape) {
  for (const auto& [known, id] : saved_) {
    if (known.landscape == landscape)
      return store_.integer("SELECT landscape FROM conditions WHERE id = ?", {id}).value();
  }
  physics::LandscapePlan plan = landscape->plan();
  plan.terrain.heightmap.file.clear();
  const auto& grid = plan.terrain.heightmap.grid;
  return part_id(to_text(plan_binder(plan).values()), grid ? packed_heights(*grid) : "");
}

physics::Conditions ConditionsTable::load(std::int64_t id) {
  if (const auto known = loaded_.find(id); known != loaded_.end()) return known->second;
  sqlite::Rows row = row_with_id(store_, "SELECT json, ball, landscape FROM conditions", id);
  physics::Conditions conditions;
  conditions_binder(conditions).read(parse_json(row.bytes()));
  conditions.ball = load_ball(row.integer());
  conditions.landscape = load_landscape(row.integer());
  if (loaded_.size() == max_remembered_conditions) loaded_.clear();
  return loaded_[id] = conditions;
}

config::Ball ConditionsTable::load_ball(std::int64_t id) {
  config::Ball& ball = balls_[id];
  if (ball) return ball;
  physics::BallProfile kept = formats::read_ball_profile(row_with_id(store_, "SELECT json FROM parts", id).bytes());
  const config::Ball shipped = config::shipped_ball(kept.name);
  return ball = shipped && *shipped == kept ? shipped : std::make_shared<physics::BallProfile>(std::move(kept));
}

std::shared_ptr<const physics::Landscape> ConditionsTable::load_landscape(std::int64_t id) {
  if (const auto known = landscapes_.find(id); known != landscapes_.end()) return known->second;
  sqlite::Rows row = row_with_id(store_, "SELECT json, heights FROM parts", id);
  physics::LandscapePlan plan;
  plan_binder(plan).read(parse_json(row.bytes()));
  if (plan.terrain.kind == physics::TerrainKind::heightmap) {
    plan.terrain.heightmap.grid = std::make_shared<physics::HeightGrid>(unpacked_heights(row.bytes()));
  }
  if (landscapes_.size() == max_remembered_landscapes) {
    landscapes_.clear();
    loaded_.clear();
  }
  return landscapes_[id] = physics::landscape_of(std::move(plan));
}

}  // namespace loftwire::server
