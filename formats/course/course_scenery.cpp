#include "formats/course/course_scenery.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/json/landscape.hpp"

namespace loftwire::formats {
namespace {

using physics::limits::max_tree_m;
using physics::limits::min_tree_m;

// One binder reads them all, since there may be tens of thousands.
bool read_trees(const std::string& key, const Json& list, std::vector<physics::Tree>& trees) {
  if (!list.is_array() || list.size() > physics::limits::max_trees) return false;
  struct Given {
    physics::Point at;
    physics::TreeKind kind{};
    std::optional<double> height_m;
    std::optional<double> crown_m;
  } given;
  JsonBinder binder;
  add_point(binder, "at", given.at).required();
  binder.choice("kind", given.kind, physics::tree_kind_names);
  binder.number("height_m", given.height_m, min_tree_m, max_tree_m);
  binder.number("crown_m", given.crown_m, min_tree_m, max_tree_m);
  trees.clear();
  for (const Json& item : list) {
    given = {};
    within(fmt::format("{}[{}]", key, trees.size()), [&] { binder.read(item); });
    trees.push_back(golf::tree_at(given.at, given.kind, given.height_m, given.crown_m));
  }
  return true;
}

Json trees_json(const std::vector<physics::Tree>& trees) {
  Json list = Json::array();
  for (const physics::Tree& tree : trees) {
    Json& item = list.emplace_back();
    item["at"] = Json::array({tree.at.x, tree.at.z});
    item["kind"] = physics::tree_kind_names.at(static_cast<std::size_t>(tree.kind));
    item["height_m"] = tree.height_m;
    item["crown_m"] = tree.crown_m;
  }
  return list;
}

JsonBinder building_binder(physics::Building& building) {
  JsonBinder binder;
  add_points(binder, "outline", building.outline, 3, course_limits::max_building_corners).required();
  binder.number("height_m", building.height_m, physics::limits::min_building_m, physics::limits::max_building_m);
  return binder;
}

}  // namespace

JsonBinder& add_trees(JsonBinder& binder, const std::string& key, std::vector<physics::Tree>& trees) {
  return binder.custom(
      key, fmt::format("a list of up to {} objects", physics::limits::max_trees),
      [key, &trees](const Json& list) { return read_trees(key, list, trees); }, [&trees] { return trees_json(trees); });
}

JsonBinder& add_buildings(JsonBinder& binder, std::vector<physics::Building>& buildings) {
  return binder.list("buildings", buildings, physics::limits::max_buildings, building_binder);
}

void add_wood_fields(JsonBinder& binder, golf::Wood& wood) {
  constexpr std::size_t max_kinds = 20;
  const auto read_kinds = [&wood](const Json& list) {
    if (!list.is_array() || list.empty() || list.size() > max_kinds) return false;
    wood.kinds.clear();
    for (const Json& name : list) {
      JsonBinder()
          .choice("kinds", wood.kinds.emplace_back(), physics::tree_kind_names)
          .read(Json::object({{"kinds", name}}));
    }
    return true;
  };
  binder.custom("kinds", fmt::format("a list of 1 to {} kinds of tree", max_kinds), read_kinds, nullptr);
  binder.number("spacing_m", wood.spacing_m, 3, 100).number("height_m", wood.height_m, min_tree_m, max_tree_m);
  binder.integer("seed", wood.seed, 0, std::numeric_limits<int>::max());
}

}  // namespace loftwire::formats
