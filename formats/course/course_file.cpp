#include "formats/course/course_file.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/course/course_ground.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/course/course_scenery.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/image/png.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/nets.hpp"
#include "physics/conditions.hpp"

namespace loftwire::formats {
namespace {

constexpr std::array keys_of_version_2{"altitude_m", "trees", "woods", "buildings"};

JsonBinder course_tee_binder(golf::Tee& tee) {
  JsonBinder binder;
  binder.text("name", tee.name, course_limits::max_name_bytes);
  add_point(binder, "at", tee.place).required();
  return binder;
}

JsonBinder course_hole_binder(golf::Hole& hole) {
  JsonBinder binder;
  binder.integer("number", hole.number, 1, course_limits::max_hole_number);
  binder.text("name", hole.name, course_limits::max_name_bytes);
  binder.integer("par", hole.par, 1, course_limits::max_par).required();
  binder.list("tees", hole.tees, course_limits::max_tees, course_tee_binder).required();
  add_points(binder, "bends", hole.bends, 0, course_limits::max_bends);
  add_point(binder, "pin", hole.pin).required();
  binder.integer("stroke_index", hole.stroke_index, 1, course_limits::max_holes);
  return binder;
}

// All but the ground, which is not written as it was read.
JsonBinder course_plan_binder(golf::CoursePlan& plan) {
  JsonBinder binder;
  binder.integer("version", plan.version, 1, golf::newest_course_version).required();
  binder.text("name", plan.name, course_limits::max_name_bytes).required();
  binder.text("description", plan.description, course_limits::max_text_bytes);
  binder.text("credit", plan.credit, course_limits::max_text_bytes);
  binder.choice("surface", plan.surface, physics::surface_names);
  binder.list("holes", plan.holes, course_limits::max_holes, course_hole_binder).required();
  add_rings(binder, "bounds", plan.bounds);
  add_nets(binder, "nets", plan.nets);
  binder.number("altitude_m", plan.altitude_m, physics::limits::min_altitude_m, physics::limits::max_altitude_m);
  add_trees(binder, "trees", plan.landscape.trees);
  add_buildings(binder, plan.landscape.buildings);
  return binder;
}

// A newer file may have keys that are unknown here, so this comes before any other complaint.
void refuse_newer_course(const Json& file) {
  if (file.contains("version") && file["version"].is_number() && file["version"] > golf::newest_course_version) {
    throw InputError(fmt::format("it is a course file of version {}, and this Loftwire reads version {}; update it",
                                 quote(file["version"]), golf::newest_course_version));
  }
}

void refuse_newer_keys(const Json& file, const golf::CoursePlan& plan) {
  for (const char* key : keys_of_version_2) {
    if (plan.version == 1 && file.contains(key)) throw InputError(fmt::format("{} needs \"version\": 2", key));
  }
}

void load_course_heights(physics::TerrainPlan& terrain, const std::string& png_base64, const FileOpener& open) {
  const std::string file = std::exchange(terrain.heightmap.file, {});
  if (terrain.kind != physics::TerrainKind::heightmap) {
    if (!file.empty() || !png_base64.empty()) throw InputError("it counts only where terrain.kind is heightmap");
    return;
  }
  if (file.empty() == png_base64.empty()) throw InputError("it needs either a file or png_base64");
  if (!file.empty() && !open) throw InputError("no other file can be opened here; put the picture in png_base64");
  terrain.heightmap.grid =
      std::make_shared<const physics::HeightGrid>(within(file.empty() ? "png_base64" : printable(file), [&] {
        return read_height_png(file.empty() ? from_base64(png_base64) : open(file));
      }));
}

// A hole without a number follows the one before it, and its tees may be written in any order.
void put_holes_in_order(std::vector<golf::Hole>& holes) {
  int last = 0;
  for (golf::Hole& hole : holes) {
    if (hole.number == 0) hole.number = last + 1;
    last = hole.number;
    sort_tees(hole);
  }
}

Json course_terrain_json(physics::TerrainPlan terrain) {
  JsonBinder binder;
  add_terrain(binder, "", terrain);
  const Json all = binder.values();
  const std::string kind = all["kind"];
  Json json{{"kind", kind}};
  if (all.contains(kind)) json[kind] = all[kind];
  if (terrain.kind == physics::TerrainKind::heightmap) {
    json[kind].erase("file");
    json[kind]["png_base64"] = base64(height_png(*terrain.heightmap.grid));
  }
  return json;
}

}  // namespace

golf::CoursePlan read_course_file(const Json& file, const FileOpener& open) {
  refuse_newer_course(file);
  golf::CoursePlan plan;
  physics::TerrainPlan& terrain = plan.landscape.terrain;
  std::string png_base64;
  CourseGround ground;
  JsonBinder binder = course_plan_binder(plan);
  add_terrain(binder, "terrain.", terrain);
  const auto read_picture = [&](const Json& json) {
    if (json.is_string()) json.get_to(png_base64);
    return json.is_string();
  };
  binder.custom("terrain.heightmap.png_base64", "a PNG file in base64", read_picture, nullptr);
  ground.add_fields(binder);
  binder.read(file);
  refuse_newer_keys(file, plan);

  put_holes_in_order(plan.holes);
  plan.landscape.areas = ground.areas();
  within("terrain.heightmap", [&] { load_course_heights(terrain, png_base64, open); });
  terrain = ground.shaped(terrain, extent_of(plan));
  check_course(plan);
  ground.plant(plan);
  if (file.contains("woods")) check_solids(plan);
  return plan;
}

golf::CoursePlan read_course_card(const Json& file) {
  golf::CoursePlan plan;
  Json card;
  for (const char* key : {"version", "name", "description", "credit", "holes"}) {
    if (file.contains(key)) card[key] = file[key];
  }
  course_plan_binder(plan).read(card);
  put_holes_in_order(plan.holes);
  return plan;
}

golf::CourseEdit read_course_edit(const Json& body) {
  golf::CourseEdit edit;
  const auto read_places = [&edit](const Json& list) {
    const auto is_place = [](const Json& item) {
      return item.is_number_unsigned() && item < physics::limits::max_trees;
    };
    if (!list.is_array() || !std::all_of(list.begin(), list.end(), is_place)) return false;
    list.get_to(edit.remove_trees);
    return true;
  };
  std::vector<golf::Hole> holes;
  JsonBinder binder;
  binder.integer("revision", edit.revision, 0, std::numeric_limits<int>::max());
  binder.text("name", edit.name, course_limits::max_name_bytes).flag("copy", edit.copy);
  binder.list("holes", holes, course_limits::max_holes, course_hole_binder);
  add_trees(binder, "add_trees", edit.add_trees);
  binder.custom("remove_trees", "a list of indexes into the course's trees", read_places, nullptr).read(body);
  if (body.contains("holes")) edit.holes = std::move(holes);
  return edit;
}

Json course_file_json(const golf::CoursePlan& plan) {
  golf::CoursePlan bound = plan;
  Json file = course_plan_binder(bound).values();
  for (Json& hole : file["holes"]) {
    if (hole["stroke_index"].is_null()) hole.erase("stroke_index");
  }
  for (const char* key : keys_of_version_2) {
    if (plan.version == 1) file.erase(key);
  }
  file["areas"] = areas_json(plan.landscape.areas);
  file["terrain"] = course_terrain_json(plan.landscape.terrain);
  return file;
}

std::string course_file_text(const golf::CoursePlan& plan) { return to_text(course_file_json(plan)); }

}  // namespace loftwire::formats
