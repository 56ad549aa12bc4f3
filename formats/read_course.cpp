#include "formats/read_course.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/landscape.hpp"
#include "formats/osm/geojson.hpp"
#include "formats/osm/osm_course.hpp"

namespace loftwire::formats {
namespace {

/// A parsed value takes some 50 bytes, however short its text. The largest real map has fewer than this.
constexpr std::size_t max_course_values = 3'000'000;
constexpr const char* export_advice = "export it as GeoJSON, or convert it with osmtogeojson";

Json parse_course_text(std::string_view text) {
  if (text.size() > max_course_bytes) {
    throw InputError(fmt::format("it is larger than {} MiB; export a smaller area", max_course_bytes >> 20));
  }
  if (std::cmp_greater(std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }),
                       max_course_values)) {
    throw InputError(fmt::format("it holds more than {} values; export a smaller area", max_course_values));
  }
  if (trimmed(text).empty()) throw InputError("it is empty");
  if (trimmed(text).starts_with('<')) throw InputError(fmt::format("it is XML; {}", export_advice));
  if (text.starts_with("PK") || text.starts_with("\x1f\x8b")) throw InputError("it is compressed; unpack it first");
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) throw InputError("it is UTF-16; save it as UTF-8");
  return parse_json(text);
}

HeightPicture read_height_picture(const Json& json) {
  HeightPicture picture;
  const auto read_png = [&](const Json& value) {
    if (value.is_string()) picture.png = from_base64(value.get_ref<const std::string&>());
    return value.is_string();
  };
  std::array<double, 4> bbox{};
  JsonBinder binder;
  binder.custom("png_base64", "a PNG file in base64", read_png, nullptr).required();
  binder.number("height_m", picture.height_m, 0, max_heightmap_m).required();
  const bool has_bbox = json.contains("bbox") && !json["bbox"].is_null();
  if (has_bbox) {
    binder.numbers("bbox", bbox, -360, 360);
  } else {
    binder.ignore("bbox");
  }
  binder.read(json);
  if (has_bbox) picture.bbox = bbox;
  return picture;
}

CourseReading read_map_with_heights(const Json& json, CourseOptions options) {
  JsonBinder().ignore("geojson").ignore("heightmap").read(json);
  if (!options.heightmap && json.contains("heightmap") && !json["heightmap"].is_null()) {
    options.heightmap = within("heightmap", [&] { return read_height_picture(json["heightmap"]); });
  }
  return osm::read_osm_course(json["geojson"], options);
}

CourseReading read_own_course(const Json& json, const CourseOptions& options) {
  if (options.heightmap) throw InputError("a course file has its own terrain; a heightmap goes with GeoJSON");
  CourseReading reading{read_course_file(json, options.open)};
  if (reading.plan.name.empty()) reading.plan.name = options.name;
  return reading;
}

}  // namespace

CourseReading read_course(std::string_view text, const CourseOptions& options) {
  if (printable(options.name, course_limits::max_name_bytes) != options.name) {
    throw InputError(
        fmt::format("a name takes up to {} bytes, without control characters", course_limits::max_name_bytes));
  }
  const Json json = parse_course_text(text);
  if (json.contains("geojson")) return read_map_with_heights(json, options);
  if (osm::is_geojson(json)) return osm::read_osm_course(json, options);
  if (json.contains("elements")) throw InputError(fmt::format("it is Overpass's own JSON; {}", export_advice));
  if (json.contains("arcs")) throw InputError("it is TopoJSON; export it as GeoJSON");
  if (json.contains("holes") || json.contains("version")) return read_own_course(json, options);
  throw InputError("it is neither GeoJSON, which has features, nor a course file, which has a version and holes");
}

std::string course_report(std::string_view id, const CourseReading& reading) {
  JsonWriter out;
  out.begin_object();
  if (!id.empty()) out.key("id").string(id);
  int par = 0;
  for (const golf::Hole& hole : reading.plan.holes) par += hole.par;
  out.key("name").string(reading.plan.name).key("par").integer(par).key("holes").begin_array();
  for (const golf::Hole& hole : reading.plan.holes) {
    out.begin_object().key("number").integer(hole.number).key("par").integer(hole.par);
    out.key("length_m").number(length_of(hole, hole.tees.front()), 1).end_object();
  }
  write_texts(out.end_array().key("warnings"), reading.warnings);
  write_texts(out.key("other_courses"), reading.other_courses);
  return out.end_object().take();
}

}  // namespace loftwire::formats
