#include "formats/osm/elements.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_relation_ways = 2000;
constexpr std::size_t max_element_points = 3'000'000;  // A way's points count again for each relation that it is in.

bool is_closed(const Line& line) { return line.size() > 3 && line.front() == line.back(); }

/// Joins pieces of a boundary end to end. Where one is missing from the file, the nearest ends are joined across the
/// gap.
std::vector<Ring> rings_from(std::vector<Line> pieces, bool& has_gap) {
  std::vector<Ring> rings;
  while (!pieces.empty()) {
    Line ring = std::move(pieces.back());
    pieces.pop_back();
    while (!is_closed(ring)) {
      const auto gap_to = [&](const Line& piece) {
        if (is_closed(piece)) return std::numeric_limits<double>::infinity();
        return std::min(distance(ring.back(), piece.front()), distance(ring.back(), piece.back()));
      };
      const auto next = std::ranges::min_element(pieces, {}, gap_to);
      const bool goes_on = next != pieces.end() &&
                           (ring.size() < 3 || gap_to(*next) < distance(ring.back(), ring.front())) &&
                           !is_closed(*next);
      has_gap = has_gap || !goes_on || gap_to(*next) > 0;
      if (!goes_on) break;
      if (distance(ring.back(), next->back()) < distance(ring.back(), next->front())) std::ranges::reverse(*next);
      ring.insert(ring.end(), next->begin() + (next->front() == ring.back() ? 1 : 0), next->end());
      pieces.erase(next);
    }
    if (is_closed(ring)) ring.pop_back();
    if (ring.size() >= 3) rings.push_back(std::move(ring));
  }
  return rings;
}

class ElementJoiner {
 public:
  ElementJoiner(const Elements& elements, Notes& notes) : elements_(elements), notes_(notes), map_(notes) {
    for (const Elements::TaggedWay& tagged : elements.ways) ways_.emplace(tagged.way.id, &tagged.way);
  }

  Map join() {
    for (const auto& [place, tags] : elements_.nodes) {
      map_.start_feature(tags);
      map_.add_point(map_.place(place));
    }
    for (const auto& [way, tags] : elements_.ways) {
      if (tags.kind == Kind::other) continue;
      map_.start_feature(tags);
      Line line = line_of(way);
      if (!line.empty() && way.places.empty() && !has_all_nodes(way)) note_gap();
      map_.add_line(std::move(line));
    }
    for (const Elements::Relation& relation : elements_.relations) add(relation);
    if (points_ == 0 && !elements_.ways.empty() && elements_.places.empty()) {
      throw InputError("its ways have no places; end the Overpass query with \"out geom;\"");
    }
    return map_.take();
  }

 private:
  bool has_all_nodes(const Way& way) const {
    return std::ranges::all_of(way.nodes, [this](ElementId node) { return elements_.places.contains(node); });
  }
  void note_gap() { notes_.count("Shapes that are partly missing from the file, and were joined across the gap"); }
  void count_points(std::size_t count) {
    points_ += count;
    if (points_ > max_element_points) {
      throw InputError(fmt::format("its shapes have more than {} points; export a smaller area", max_element_points));
    }
  }

  Line line_of(const Way& way) {
    count_points(way.places.size());
    Line line;
    const auto add_place = [&](Point degrees) {
      if (const Point place = map_.place(degrees); line.empty() || place != line.back()) line.push_back(place);
    };
    std::ranges::for_each(way.places, add_place);
    if (!line.empty() || elements_.places.empty()) return line;
    count_points(way.nodes.size());
    for (const ElementId node : way.nodes) {
      if (const auto found = elements_.places.find(node); found != elements_.places.end()) add_place(found->second);
    }
    return line;
  }

  std::vector<Ring> rings_of(const Elements::Relation& relation, bool inner, bool& has_gap) {
    std::vector<Line> pieces;
    for (const RelationMember& member : relation.members) {
      if (member.inner != inner || pieces.size() == max_relation_ways) continue;
      const auto known = ways_.find(member.way.id);
      Line line = line_of(member.way.places.empty() && known != ways_.end() ? *known->second : member.way);
      if (line.size() >= 2) pieces.push_back(std::move(line));
    }
    count_points(pieces.size() * pieces.size() / 64);  // Joining them takes time too.
    return rings_from(std::move(pieces), has_gap);
  }

  void add(const Elements::Relation& relation) {
    bool has_gap = false;
    std::vector<Ring> outlines = rings_of(relation, /*inner=*/false, has_gap);
    const std::vector<Ring> holes = rings_of(relation, /*inner=*/true, has_gap);
    Tags tags = relation.tags;
    tags.has_gap = has_gap;
    map_.start_feature(std::move(tags));
    if (outlines.empty()) return map_.leave_out();
    if (has_gap) note_gap();
    for (Ring& outline : outlines) {
      Polygon polygon{std::move(outline)};
      count_points(polygon.outline.size() * holes.size() / 256);
      for (const Ring& hole : holes) {
        // A hole may touch the outline, so the middle of one of its sides is tried too.
        if (!physics::contains(polygon.outline, hole[0]) &&
            !physics::contains(polygon.outline, 0.5 * (hole[1] + hole[2])))
          continue;
        count_points(hole.size());
        polygon.holes.push_back(hole);
      }
      map_.add_polygon(std::move(polygon));
    }
  }

  const Elements& elements_;
  Notes& notes_;
  MapBuilder map_;
  std::unordered_map<ElementId, const Way*> ways_;
  std::size_t points_ = 0;
};

}  // namespace

void Elements::add_node(ElementId id, Point place, const Json& tags) {
  places.emplace(id, place);
  if (tags.empty()) return;
  if (Tags read = read_tags(tags); read.kind != Kind::other) nodes.push_back({place, std::move(read)});
}

void Elements::add_way(Way way, const Json& tags) { ways.push_back({std::move(way), read_tags(tags)}); }

void Elements::add_relation(std::vector<RelationMember> members, const Json& tags) {
  Tags read = read_tags(tags);
  if (read.kind == Kind::other ||
      (tags.contains("type") && tags["type"] != "multipolygon" && tags["type"] != "boundary"))
    return;
  relations.push_back({std::move(members), std::move(read)});
}

Map map_of(const Elements& elements, Notes& notes) {
  if (!elements.remark.empty()) {
    const std::string remark = printable(trimmed(elements.remark));
    if (elements.ways.empty() && elements.nodes.empty()) throw InputError("Overpass sent no map, and said: " + remark);
    notes.add("The map may be incomplete, since Overpass said: " + remark);
  }
  return ElementJoiner(elements, notes).join();
}

}  // namespace loftwire::formats::osm
