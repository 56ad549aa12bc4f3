#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "physics/conditions.hpp"
#include "server/store/sqlite.hpp"

namespace loftwire::server {

/// Keeps each set of conditions once, with its whole ball and landscape, so that a shot flies the same again whatever
/// the settings have become. A wind's seed differs for every shot, and is not kept here.
class ConditionsTable {
 public:
  explicit ConditionsTable(sqlite::Database& store) : store_(store) {}

  /// Inside a transaction.
  std::int64_t id_of(physics::Conditions conditions);
  physics::Conditions load(std::int64_t id);
  /// Ids that were given in a transaction that failed mean nothing.
  void forget() { saved_.clear(); }

 private:
  std::int64_t part_id(const std::string& json, const std::string& heights);
  std::int64_t landscape_id(const std::shared_ptr<const physics::Landscape>& landscape);
  std::shared_ptr<const physics::BallProfile> load_ball(std::int64_t id);
  std::shared_ptr<const physics::Landscape> load_landscape(std::int64_t id);

  sqlite::Database& store_;
  std::vector<std::pair<physics::Conditions, std::int64_t>> saved_;
  std::map<std::int64_t, physics::Conditions> loaded_;
  std::map<std::int64_t, std::shared_ptr<const physics::BallProfile>> balls_;
  std::map<std::int64_t, std::shared_ptr<const physics::Landscape>> landscapes_;
};

}  // namespace loftwire::server
