#include "formats/osm/shaping.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "golf/course/landform.hpp"
#include "golf/course/lattice_noise.hpp"

namespace loftwire::formats::osm {
namespace {

/// At a Stimpmeter reading of 13 ft, a ball stays put on a slope of up to about 4%.
constexpr double steepest_green = 0.035;
constexpr double around_pin_m = 2;
constexpr std::size_t max_shaped_features = 1000;

Polygon green_of(const Draft& draft) {
  const bool mapped = draft.green != nullptr && draft.green->figure == Figure::area;
  Ring outline = mapped ? thinned(draft.green->points(), 1, 48) : Ring();
  return {outline.size() >= 3 ? std::move(outline) : ring_around(draft.hole.pin, 13)};
}

struct GreenCell {
  std::size_t index;
  double outside_m;  ///< Past the cells that shape the green. 0 for those.
  double slope;
  double from_pin_m;
};

constexpr double green_blend_m = 16;

std::vector<GreenCell> cells_around(const Field& field, const Draft& draft) {
  const Polygon green = green_of(draft);
  const double apron_m = 2 * field.step_m;
  const Bounds window = physics::grown(box_of(green.outline), apron_m + green_blend_m);
  const Point middle = (1 / field.step_m) * (draft.hole.pin - field.corner);
  const int reach = static_cast<int>(90 / field.step_m) + 3;
  const int pin_column = static_cast<int>(middle.x);
  const int pin_row = static_cast<int>(middle.z);
  std::vector<GreenCell> cells;
  for (int row = std::max(pin_row - reach, 0); row < std::min(pin_row + reach, field.rows); ++row) {
    for (int column = std::max(pin_column - reach, 0); column < std::min(pin_column + reach, field.columns); ++column) {
      const Point point = field.point(column, row);
      if (!window.meets({point, point})) continue;
      // The second term fades out a green that is too large to be one.
      const double outside_m = std::max({-depth_in(green, point) - apron_m, distance(point, draft.hole.pin) - 70, 0.0});
      if (outside_m < green_blend_m)
        cells.push_back(
            {field.index(column, row), outside_m, field.slope(column, row), distance(point, draft.hole.pin)});
    }
  }
  return cells;
}

void move_pin_off_slope(const Field& field, Draft& draft) {
  const auto is_gentle = [&](Point place) {
    const Point steps = (1 / field.step_m) * (place - field.corner);
    for (int i = 0; i < 9; ++i) {
      const int column = static_cast<int>(std::lround(steps.x)) + i % 3 - 1;
      const int row = static_cast<int>(std::lround(steps.z)) + i / 3 - 1;
      if (field.slope(column, row) > steepest_green) return false;
    }
    return true;
  };
  if (is_gentle(draft.hole.pin)) return;
  const Polygon green = green_of(draft);
  for (int away_m = 2; away_m <= 10; away_m += 2) {
    for (int bearing = 0; bearing < 360; bearing += 30) {
      const Point place = golf::to_centimetres(draft.hole.pin + away_m * physics::heading(bearing));
      if (depth_in(green, place) < 3 || !is_gentle(place)) continue;
      draft.hole.pin = place;
      draft.guesses.emplace_back("the pin was on a steep part of the green, so it was moved to a gentler one");
      return;
    }
  }
}

/// The green leans partly with the land and partly towards the shot into it, and has a knoll and a hollow.
void add_green_works(std::vector<golf::Landform>& works, const Field& field, const Draft& draft) {
  constexpr double across_m = 15;
  constexpr double tilt_pct = 1.6;
  const Point pin = draft.hole.pin;
  const auto rise_along = [&](Point way) {
    return (field.at(pin + across_m * way) - field.at(pin - across_m * way)) / (2 * across_m);
  };
  const Point ahead = physics::heading(bearing_deg(draft.line[draft.line.size() - 2], pin));
  const Point tilt =
      tilt_pct * physics::heading(bearing_deg({}, Point{rise_along({1, 0}), rise_along({0, 1})} + 0.02 * ahead));
  works.emplace_back(golf::Pad{.shape = green_of(draft), .raise_m = 0.35, .tilt = {tilt.x, tilt.z}, .blend_m = 14});
  const double bearing = 360 * golf::lattice_noise(draft.hole.number, pin.x, pin.z);
  works.emplace_back(golf::Ridge{{pin + 9 * physics::heading(bearing)}, 11, 0.12});
  works.emplace_back(golf::Ridge{{pin + 10 * physics::heading(bearing + 150)}, 10, -0.08});
}

/// Nothing for a kind that needs no shaping, a stream, or a thing too large to be level.
std::optional<golf::Landform> works_for(const Feature& feature) {
  const double across_m = distance(feature.box.low, feature.box.high);
  const Polygon shape{thinned(feature.points(), 1, 48)};
  if (feature.figure != Figure::area || shape.outline.size() < 3) return std::nullopt;
  if (feature.is(Kind::tee) && across_m < 90) return golf::Pad{.shape = shape, .raise_m = 0.4, .blend_m = 7};
  if (feature.is(Kind::bunker) && across_m < 90) return golf::Shelf{.shape = shape, .raise_m = -0.3, .blend_m = 1};
  const bool is_pond = feature.is(Kind::water) && across_m < 400 &&
                       area_of(shape.outline) > 0.1 * across_m * across_m && !feature.tags.linear;
  if (is_pond) return golf::Pad{.shape = shape, .raise_m = -0.7, .blend_m = 12};
  return std::nullopt;
}

}  // namespace

// Later works win where they overlap, so the greens come last, but for the bunkers beside them.
void shape_features(Field& field, const std::vector<Draft>& drafts, const std::vector<Feature>& ground,
                    const IsSurveyed& is_surveyed) {
  std::vector<golf::Landform> works;
  const auto add_works_for = [&](Kind kind) {
    for (const Feature& feature : ground) {
      if (!feature.is(kind) || is_surveyed(feature.middle()) || works.size() >= max_shaped_features) continue;
      if (std::optional<golf::Landform> landform = works_for(feature)) works.push_back(std::move(*landform));
    }
  };
  add_works_for(Kind::water);
  add_works_for(Kind::tee);
  for (const Draft& draft : drafts) {
    if (!is_surveyed(draft.hole.pin)) add_green_works(works, field, draft);
  }
  add_works_for(Kind::bunker);
  if (!works.empty()) field = field_of(golf::reworked(heightmap_of(field), std::move(works)));
}

// A steep green keeps its shape, scaled about its mean height. Each cell becomes a weighted mean of its own height and
// of what the greens near it ask for. A green's weight grows without limit towards its edge, so that it has its way
// there whatever its neighbours ask.
void ease_greens(Field& field, std::vector<Draft>& drafts, const IsSurveyed& is_surveyed) {
  std::vector<double> changes(field.heights.size(), 0);
  std::vector<double> weights(field.heights.size(), 1);
  for (Draft& draft : drafts) {
    const bool surveyed = is_surveyed(draft.hole.pin);
    if (surveyed) move_pin_off_slope(field, draft);
    const std::vector<GreenCell> cells = cells_around(field, draft);
    double steepest = steepest_green;
    double sum = 0;
    int count = 0;
    for (const GreenCell& cell : cells) {
      if (cell.outside_m > 0) continue;
      if (!surveyed || cell.from_pin_m <= around_pin_m) steepest = std::max(steepest, cell.slope);
      sum += field.heights[cell.index];
      ++count;
    }
    if (steepest > steepest_green)
      draft.guesses.emplace_back("the green is too steep to putt on, so it was eased to 3.5%");
    for (const GreenCell& cell : cells) {
      const double t = cell.outside_m / green_blend_m;
      const double own_share = std::max(t * t * (3 - 2 * t), 1e-6);
      const double weight = (1 - own_share) / own_share;
      changes[cell.index] +=
          weight * (steepest_green / steepest - 1) * (field.heights[cell.index] - sum / std::max(count, 1));
      weights[cell.index] += weight;
    }
  }
  for (std::size_t i = 0; i < changes.size(); ++i) field.heights[i] += changes[i] / weights[i];
}

}  // namespace loftwire::formats::osm
