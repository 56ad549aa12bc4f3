#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/osm/elements.hpp"
#include "formats/osm/json_members.hpp"

namespace loftwire::formats::osm {
namespace {

ElementId element_id(const Json& json) {
  if (!json.is_number_integer()) throw InputError("an id must be a whole number, not " + quote(json));
  return json.get<ElementId>();
}

Point overpass_place(const Json& json) {
  const Json& longitude = member_of(json, "lon");
  const Json& latitude = member_of(json, "lat");
  if (!longitude.is_number() || !latitude.is_number())
    throw InputError(quote(json) + " has no numbers for its lat and lon");
  return {longitude.get<double>(), latitude.get<double>()};
}

const Json& list_or_none(const Json& object, const char* key) {
  static const Json none = Json::array();
  return member_of(object, key).is_null() ? none : as_list(member_of(object, key), key);
}

// A place outside the box of the query's output is null.
Way overpass_way(const Json& json, const char* id_key) {
  Way way{json.contains(id_key) ? element_id(json[id_key]) : 0};
  for (const Json& node : list_or_none(json, "nodes")) way.nodes.push_back(element_id(node));
  for (const Json& place : list_or_none(json, "geometry")) {
    if (!place.is_null()) way.places.push_back(overpass_place(place));
  }
  return way;
}

void add_overpass_element(const Json& json, Elements& elements) {
  const Json& type = member_of(json, "type");
  const Json& tags = member_of(json, "tags");
  if (type == "node") return elements.add_node(element_id(member_of(json, "id")), overpass_place(json), tags);
  if (type == "way") return elements.add_way(overpass_way(json, "id"), tags);
  if (type != "relation") return;
  std::vector<RelationMember> members;
  for (const Json& member : list_or_none(json, "members")) {
    if (member_of(member, "type") == "way")
      members.push_back({overpass_way(member, "ref"), member_of(member, "role") == "inner"});
  }
  elements.add_relation(std::move(members), tags);
}

}  // namespace

Elements read_overpass(const Json& json) {
  Elements elements;
  const Json& list = as_list(member_of(json, "elements"), "elements");
  for (std::size_t i = 0; i < list.size(); ++i) {
    within(fmt::format("elements[{}]", i), [&] { add_overpass_element(list[i], elements); });
  }
  if (const Json& remark = member_of(json, "remark"); remark.is_string()) remark.get_to(elements.remark);
  return elements;
}

}  // namespace loftwire::formats::osm
