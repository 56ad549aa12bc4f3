#include "formats/read_course.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/course/map_bundle.hpp"
#include "formats/json/equipment.hpp"
#include "formats/osm/elements.hpp"
#include "formats/osm/geojson.hpp"
#include "formats/osm/osm_course.hpp"

namespace loftwire::formats {
namespace {

/// A parsed value takes some 50 bytes, however short its text. The largest real map has fewer than this.
constexpr std::size_t max_course_values = 3'000'000;

bool is_xml(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return trimmed(text).starts_with('<');
}

CourseReading read_xml_course(std::string_view text, const CourseOptions& options) {
  osm::Notes notes;
  const osm::Map map = osm::map_of(osm::read_osm_xml(text), notes);
  return osm::read_osm_course(map, options, notes);
}

CourseReading read_json_map(const Json& json, const CourseOptions& options) {
  osm::Notes notes;
  const osm::Map map =
      json.contains("elements") ? osm::map_of(osm::read_overpass(json), notes) : osm::read_geojson(json, notes);
  return osm::read_osm_course(map, options, notes);
}

CourseReading read_bundled_course(const Json& bundle, CourseOptions options) {
  const Json& map = read_map_bundle(bundle, options);
  if (!map.is_string()) return read_json_map(map, options);
  const auto& text = map.get_ref<const std::string&>();
  return is_xml(text) ? read_xml_course(text, options) : read_json_map(parse_course_text(text), options);
}

CourseReading read_own_course(const Json& json, const CourseOptions& options) {
  if (options.heightmap) throw InputError("a course file has its own terrain; a heightmap goes with a map");
  CourseReading reading{read_course_file(json, options.open)};
  if (reading.plan.name.empty()) reading.plan.name = options.name;
  return reading;
}

}  // namespace

Json parse_course_text(std::string_view text) {
  if (std::cmp_greater(std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }),
                       max_course_values)) {
    throw InputError(fmt::format("it holds more than {} values; export a smaller area", max_course_values));
  }
  if (trimmed(text).empty()) throw InputError("it is empty");
  if (text.starts_with("PK") || text.starts_with("\x1f\x8b")) throw InputError("it is compressed; unpack it first");
  if (text.substr(0, 32).find("OSMHeader") != std::string_view::npos) {
    throw InputError("it is an .osm.pbf file; convert it with: osmium cat in.osm.pbf -o out.osm");
  }
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) throw InputError("it is UTF-16; save it as UTF-8");
  return parse_json(text);
}

CourseReading read_course(std::string_view text, const CourseOptions& options) {
  if (printable(options.name, course_limits::max_name_bytes) != options.name) {
    throw InputError(
        fmt::format("a name takes up to {} bytes, without control characters", course_limits::max_name_bytes));
  }
  if (text.size() > max_course_bytes) {
    throw InputError(fmt::format("it is larger than {} MiB; export a smaller area", max_course_bytes >> 20));
  }
  if (is_xml(text)) return read_xml_course(text, options);
  const Json json = parse_course_text(text);
  if (is_map_bundle(json)) return read_bundled_course(json, options);
  if (osm::is_geojson(json) || json.contains("elements")) return read_json_map(json, options);
  if (json.contains("arcs")) throw InputError("it is TopoJSON; export it as GeoJSON");
  if (json.contains("holes") || json.contains("version")) return read_own_course(json, options);
  throw InputError(
      "it is neither GeoJSON, which has features, nor Overpass JSON, which has elements, nor a course file, which has "
      "a version and holes");
}

std::string course_report(std::string_view id, const CourseReading& reading) {
  JsonWriter out;
  out.begin_object();
  if (!id.empty()) out.key("id").string(id);
  out.key("name").string(reading.plan.name).key("par").integer(par_of(reading.plan));
  out.key("trees").integer(std::ssize(reading.plan.landscape.trees));
  out.key("buildings").integer(std::ssize(reading.plan.landscape.buildings));
  out.key("altitude_m").number(reading.plan.altitude_m, 1).key("holes").begin_array();
  for (const golf::Hole& hole : reading.plan.holes) {
    out.begin_object().key("number").integer(hole.number).key("par").integer(hole.par);
    out.key("length_m").number(length_of(hole, hole.tees.front()), 1).end_object();
  }
  write_texts(out.end_array().key("warnings"), reading.warnings);
  write_texts(out.key("other_courses"), reading.other_courses);
  return out.end_object().take();
}

}  // namespace loftwire::formats
