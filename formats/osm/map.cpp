#include "formats/osm/map.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_map_features = 50'000;
constexpr std::size_t max_surroundings = 150'000;

}  // namespace

void MapBuilder::start_feature(Tags tags) {
  tags_ = std::move(tags);
  ++source_;
}

Point MapBuilder::place(Point degrees) {
  check_degrees(degrees);
  if (!extent_) {
    first_longitude_ = degrees.x;
    extent_ = {degrees, degrees};
  }
  degrees.x = longitude_near(degrees.x, first_longitude_);
  extent_ = joined(*extent_, {degrees, degrees});
  return degrees;
}

// What can only be an area is one even if its line was left open.
void MapBuilder::add_line(Line line) {
  const bool closed = line.size() > 3 && line.front() == line.back();
  if (!tags_.linear && (closed || tags_.width_m == 0) && line.size() >= 3) {
    if (closed) line.pop_back();
    tags_.has_gap = tags_.has_gap || !closed;
    keep(Figure::area, {std::move(line)});
  } else {
    if (line.size() < 2) line.clear();
    keep(Figure::line, {std::move(line)});
  }
}

// Converters make a polygon of any closed way, though a loop of path is only a line.
void MapBuilder::add_polygon(Polygon polygon) {
  const bool is_loop = tags_.linear && tags_.kind != Kind::water && tags_.kind != Kind::hole;
  if (!is_loop || polygon.outline.empty() || !polygon.holes.empty()) return keep(Figure::area, std::move(polygon));
  polygon.outline.push_back(polygon.outline.front());
  keep(Figure::line, std::move(polygon));
}

void MapBuilder::keep(Figure figure, Polygon shape) {
  if (tags_.kind == Kind::other) return;
  if (shape.outline.empty()) return leave_out();
  if (tags_.surroundings) {
    if (surroundings_ == max_surroundings)
      return notes_.count("Trees, buildings and roads left out for being too many");
    ++surroundings_;
  } else if (features_.size() - surroundings_ == max_map_features) {
    throw InputError(fmt::format("the file has more than {} shapes of golf, sand and water; export a smaller area",
                                 max_map_features));
  }
  const Bounds box = box_of(shape.outline);
  Feature& feature = features_.emplace_back(Feature{tags_, source_, figure, std::move(shape), box});
  // Some mappers put golf=hole on the cup.
  if (feature.is(Kind::hole) && figure == Figure::point) feature.tags.kind = Kind::pin;
}

void MapBuilder::leave_out() {
  if (tags_.kind != Kind::other) notes_.count("Features left out for having no shape");
}

}  // namespace loftwire::formats::osm
