#include "formats/course/course_file.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/course/course_ground.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/image/png.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/nets.hpp"

namespace loftwire::formats {
namespace {

constexpr int course_file_version = 1;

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
  return binder;
}

// All but the ground, which is not written as it was read.
JsonBinder course_plan_binder(golf::CoursePlan& plan, int& version) {
  JsonBinder binder;
  binder.integer("version", version, 1, course_file_version).required();
  binder.text("name", plan.name, course_limits::max_name_bytes).required();
  binder.text("description", plan.description, course_limits::max_text_bytes);
  binder.text("credit", plan.credit, course_limits::max_text_bytes);
  binder.choice("surface", plan.surface, physics::surface_names);
  binder.list("holes", plan.holes, course_limits::max_holes, course_hole_binder).required();
  add_rings(binder, "bounds", plan.bounds);
  add_nets(binder, "nets", plan.nets);
  return binder;
}

// A newer file may have keys that are unknown here, so this comes before any other complaint.
void refuse_newer_course(const Json& file) {
  if (file.contains("version") && file["version"].is_number() && file["version"] > course_file_version) {
    throw InputError(fmt::format("it is a course file of version {}, and this Loftwire reads version {}; update it",
                                 quote(file["version"]), course_file_version));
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
    std::ranges::stable_sort(hole.tees, std::greater(), [&](const golf::Tee& tee) { return length_of(hole, tee); });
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
  int version = 0;
  std::string png_base64;
  CourseGround ground;
  JsonBinder binder = course_plan_binder(plan, version);
  add_terrain(binder, "terrain.", terrain);
  const auto read_picture = [&](const Json& json) {
    if (json.is_string()) json.get_to(png_base64);
    return json.is_string();
  };
  binder.custom("terrain.heightmap.png_base64", "a PNG file in base64", read_picture, nullptr);
  ground.add_fields(binder);
  binder.read(file);

  put_holes_in_order(plan.holes);
  plan.landscape.areas = ground.areas();
  within("terrain.heightmap", [&] { load_course_heights(terrain, png_base64, open); });
  terrain = ground.shaped(terrain, extent_of(plan));
  check_course(plan);
  return plan;
}

std::string course_file_text(const golf::CoursePlan& plan) {
  golf::CoursePlan bound = plan;
  int version = course_file_version;
  Json file = course_plan_binder(bound, version).values();
  file["areas"] = areas_json(plan.landscape.areas);
  file["terrain"] = course_terrain_json(plan.landscape.terrain);
  return to_text(file);
}

}  // namespace loftwire::formats
