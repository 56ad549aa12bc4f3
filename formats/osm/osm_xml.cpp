#include <charconv>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/osm/elements.hpp"
#include "formats/xml/xml_reader.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_element_tags = 256;

// Reads the XML of the Export button on openstreetmap.org, of JOSM and of Overpass.
class OsmXmlReader {
 public:
  explicit OsmXmlReader(std::string_view text)
      : xml_(
            [text](std::span<char> buffer) mutable {
              const std::size_t size = text.copy(buffer.data(), buffer.size());
              text.remove_prefix(size);
              return size;
            },
            "its XML", "export it again") {}

  Elements read() {
    const std::optional<XmlEvent> root = xml_.next();
    if (!root || !root->starts("osm")) {
      throw InputError(
          fmt::format("it is XML that starts with <{}>, and not an .osm file; export it from openstreetmap.org",
                      printable(root ? root->text : "", 30)));
    }
    while (const std::optional<XmlEvent> event = xml_.next()) {
      if (event->starts("node") || event->starts("way") || event->starts("relation")) read_element(*event);
      if (event->starts("remark")) elements_.remark = xml_.next().value_or(XmlEvent{}).text;
    }
    return std::move(elements_);
  }

 private:
  ElementId id_in(const XmlEvent& tag, std::string_view name) const {
    const std::string_view text = trimmed(tag.attribute(name));
    ElementId id = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), id).ec != std::errc()) {
      xml_.refuse(fmt::format("a <{}> has no number for its {}", tag.text, name));
    }
    return id;
  }

  Point place_in(const XmlEvent& tag) const {
    const std::optional<double> longitude = parse_number(tag.attribute("lon"));
    const std::optional<double> latitude = parse_number(tag.attribute("lat"));
    if (!longitude || !latitude) xml_.refuse(fmt::format("a <{}> has no numbers for its lat and lon", tag.text));
    return {*longitude, *latitude};
  }

  void add_node_to(Way& way, const XmlEvent& tag) const {
    if (!tag.attribute("ref").empty()) way.nodes.push_back(id_in(tag, "ref"));
    if (!tag.attribute("lat").empty()) way.places.push_back(place_in(tag));
  }

  void read_element(const XmlEvent& start) {
    Json tags = Json::object();
    Way way{id_in(start, "id")};
    std::vector<RelationMember> members;
    for (std::optional<XmlEvent> event = xml_.next(); event && !event->ends(start.text); event = xml_.next()) {
      if (event->starts("tag") && tags.size() < max_element_tags) {
        tags[std::string(event->attribute("k"))] = event->attribute("v");
      } else if (event->starts("nd")) {
        add_node_to(members.empty() ? way : members.back().way, *event);
      } else if (event->starts("member") && event->attribute("type") == "way") {
        members.push_back({{id_in(*event, "ref")}, event->attribute("role") == "inner"});
      }
    }
    if (start.attribute("action") == "delete" || start.attribute("visible") == "false") return;
    if (start.text == "node") return elements_.add_node(way.id, place_in(start), tags);
    if (start.text == "way") return elements_.add_way(std::move(way), tags);
    elements_.add_relation(std::move(members), tags);
  }

  XmlReader xml_;
  Elements elements_;
};

}  // namespace

Elements read_osm_xml(std::string_view text) {
  return OsmXmlReader(text.substr(std::min(text.find('<'), text.size()))).read();
}

}  // namespace loftwire::formats::osm
