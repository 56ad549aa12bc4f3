#include "formats/svg/course_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/svg/canvas.hpp"
#include "formats/svg/scale.hpp"
#include "golf/course/collars.hpp"
#include "golf/course/outline.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::svg {
namespace {

constexpr double map_side_px = 1000;
constexpr double map_margin_px = 28;
constexpr double map_top_px = 84;
constexpr double card_width_px = 190;
constexpr double card_row_px = 23;
constexpr double badge_radius_px = 10;

/// Fill and edge, in the order of physics::Surface.
constexpr std::array<std::array<Colour, 2>, physics::surface_names.size()> surface_colours{{
    {0xc2c27c, 0xaaab68},
    {0x9ccc65, 0x86b955},
    {0x8fc463, 0x7db255},
    {0x679a4e, 0x679a4e},
    {0xc9ee94, 0x4f8a3c},
    {0xf6e9bf, 0xc9b277},
    {0x62aede, 0x3f8cc0},
    {0xb4dd82, 0x5d9245},
    {0xd9d5ca, 0xd9d5ca},
    {0xb0d977, 0xb0d977},
    {0x80b259, 0x80b259},
    {0x55803f, 0x55803f},
}};

std::string paint_for(physics::Surface surface) {
  const auto [fill, edge] = surface_colours.at(static_cast<std::size_t>(surface));
  return fmt::format("fill='#{:06x}' stroke='#{:06x}' stroke-width='.7'", fill, edge);
}

/// The holes and their surroundings, rather than all of a lake or an estate.
physics::Bounds map_view_of(const golf::CoursePlan& plan) {
  const physics::Bounds near = physics::grown(extent_of(golf::CoursePlan{.holes = plan.holes}), 1000);
  physics::Bounds view = extent_of(plan);
  if (!plan.bounds.empty()) view = extent_of(golf::CoursePlan{.bounds = plan.bounds, .holes = plan.holes});
  view = {{std::max(view.low.x, near.low.x), std::max(view.low.z, near.low.z)},
          {std::min(view.high.x, near.high.x), std::min(view.high.z, near.high.z)}};
  return physics::grown(view, 30);
}

class CourseMap {
 public:
  explicit CourseMap(const golf::CoursePlan& plan) : plan_(plan) {
    const physics::Bounds view = map_view_of(plan);
    const physics::Point size = view.high - view.low;
    px_per_m_ = map_side_px / std::max(size.x, size.z);
    width_ = std::max(size.x * px_per_m_, 480.0);
    height_ = std::max(size.z * px_per_m_,
                       card_row_px * static_cast<double>(std::max<std::size_t>(plan.holes.size(), 9) + 2));
    corner_ = 0.5 * (view.low + view.high) - (0.5 / px_per_m_) * physics::Point{width_, height_};
  }

  std::string draw() {
    canvas_.begin_window({map_margin_px, map_top_px}, {width_, height_});
    draw_ground();
    const std::string contours = draw_contours();
    for (const physics::Net& net : plan_.nets) {
      canvas_.lines({{at(net.from), at(net.to)}}, "class='net' stroke='#1e293b' stroke-width='2.5'");
    }
    for (const golf::Hole& hole : plan_.holes) draw_line(hole);
    for (const golf::Hole& hole : plan_.holes) draw_number(hole);
    canvas_.end_window();
    draw_card(contours);
    draw_scale();
    return canvas_.document(plan_.name, width_ + card_width_px + 3 * map_margin_px, map_top_px + height_ + 72);
  }

 private:
  Point at(physics::Point point) const {
    return {(point.x - corner_.x) * px_per_m_, (point.z - corner_.z) * px_per_m_};
  }

  std::vector<Point> at(const std::vector<physics::Point>& points) const {
    std::vector<Point> pixels;
    pixels.reserve(points.size());
    for (const physics::Point point : points) pixels.push_back(at(point));
    return pixels;
  }

  void draw_area(const physics::Area& area) {
    const std::string paint = paint_for(area.surface);
    if (const auto* circle = std::get_if<physics::Circle>(&area.shape)) {
      canvas_.disc(at(circle->centre), circle->radius_m * px_per_m_, paint);
    } else if (const auto* box = std::get_if<physics::Rectangle>(&area.shape)) {
      canvas_.shape({at({box->from, {box->to.x, box->from.z}, box->to, {box->from.x, box->to.z}})}, paint);
    } else {
      const auto& polygon = std::get<physics::Polygon>(area.shape);
      std::vector<std::vector<Point>> rings{at(polygon.outline)};
      for (const physics::Ring& hole : polygon.holes) rings.push_back(at(hole));
      canvas_.shape(rings, paint);
    }
  }

  void draw_ground() {
    const std::string paint = plan_.bounds.empty() ? paint_for(plan_.surface) : "fill='#e3ead8'";
    canvas_.shape({{{0, 0}, {width_, 0}, {width_, height_}, {0, height_}}}, paint);
    // Edges go under all of the fills, so that bounds which overlap show one edge.
    for (const physics::Ring& ring : plan_.bounds) canvas_.shape({at(ring)}, "stroke='#3f6b35' stroke-width='4'");
    for (const physics::Ring& ring : plan_.bounds) canvas_.shape({at(ring)}, paint_for(plan_.surface));
    for (const physics::Area& area : golf::with_collars(plan_.landscape.areas, plan_.surface)) draw_area(area);
    for (const physics::Building& building : plan_.landscape.buildings) {
      canvas_.shape({at(building.outline)}, "fill='#a89684' stroke='#6f6054' stroke-width='.7'");
    }
    for (const physics::Tree& tree : plan_.landscape.trees) {
      canvas_.disc(at(tree.at), tree.crown_m / 2 * px_per_m_, "fill='#2c5a30' opacity='.7'");
    }
  }

  /// Where a level crosses a triangle of the ground, it is a straight line between two of its sides.
  void add_contours(const std::array<physics::Vec3, 3>& corners, double interval_m,
                    std::vector<std::vector<Point>>& pieces) const {
    const auto [low, high] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (auto step = std::lround(std::ceil(low / interval_m)); step <= std::lround(std::floor(high / interval_m));
         ++step) {
      const double level = static_cast<double>(step) * interval_m;
      std::vector<Point> piece;
      for (std::size_t i = 0; i < 3; ++i) {
        const physics::Vec3& a = corners.at(i);
        const physics::Vec3& b = corners.at((i + 1) % 3);
        if ((a.y < level) == (b.y < level)) continue;
        const physics::Vec3 crossing = a + (level - a.y) / (b.y - a.y) * (b - a);
        piece.push_back(at(physics::Point{crossing.x, crossing.z}));
      }
      if (!piece.empty()) pieces.push_back(std::move(piece));
    }
  }

  /// Returns what the subtitle says of them.
  std::string draw_contours() {
    constexpr double cell_px = 7;
    const physics::Terrain terrain(plan_.landscape.terrain);
    const auto columns = static_cast<std::size_t>(width_ / cell_px) + 2;
    const auto rows = static_cast<std::size_t>(height_ / cell_px) + 2;
    const double cell_m = cell_px / px_per_m_;
    std::vector<physics::Vec3> grid;
    Extent heights;
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        const physics::Point point =
            corner_ + cell_m * physics::Point{static_cast<double>(column), static_cast<double>(row)};
        heights.include(grid.emplace_back(terrain.at({point.x, 0, point.z}).point).y);
      }
    }
    if (heights.high - heights.low < 0.5) return "";
    const Scale scale(heights, 14);
    const double interval_m = scale.ticks()[1].value - scale.ticks()[0].value;
    std::vector<std::vector<Point>> pieces;
    for (std::size_t i = 0; i + columns + 1 < grid.size(); ++i) {
      if (i % columns == columns - 1) continue;
      add_contours({grid[i], grid[i + 1], grid[i + columns]}, interval_m, pieces);
      add_contours({grid[i + columns + 1], grid[i + 1], grid[i + columns]}, interval_m, pieces);
    }
    canvas_.lines(pieces, "stroke='#1d3d1a' stroke-opacity='.22' stroke-width='.7'");
    return fmt::format(" · contours every {:g} m", interval_m);
  }

  void draw_line(const golf::Hole& hole) {
    canvas_.lines({at(line_of(hole, hole.tees.front()))}, "stroke='#fff' stroke-width='1.4' stroke-dasharray='5 4'");
    for (const golf::Tee& tee : hole.tees)
      canvas_.disc(at(tee.place), 1.8, "fill='#fff' stroke='#24451f' stroke-width='.6'");
    const auto [x, y] = at(hole.pin);
    canvas_.lines({{{x, y}, {x, y - 15}}}, "stroke='#1e293b' stroke-width='1.2'");
    canvas_.shape({{{x, y - 15}, {x + 9, y - 11.5}, {x, y - 8}}}, "fill='#dc2626'");
    canvas_.disc({x, y}, 1.5, "fill='#1e293b'");
  }

  /// On the hole's own line, near the tee, and clear of the numbers before it.
  void draw_number(const golf::Hole& hole) {
    const std::vector<physics::Point> line = line_of(hole, hole.tees.front());
    Point spot;
    for (const double share : {0.42, 0.55, 0.3, 0.68, 0.18, 0.8}) {
      spot = at(line[0] + share * (line[1] - line[0]));
      const auto touches = [&](Point other) {
        return std::hypot(other.x - spot.x, other.y - spot.y) < 2.4 * badge_radius_px;
      };
      if (std::ranges::none_of(badges_, touches)) break;
    }
    badges_.push_back(spot);
    canvas_.disc(spot, badge_radius_px, "fill='#16351c' stroke='#fff' stroke-width='1.4'");
    canvas_.text({spot.x, spot.y + 4}, std::to_string(hole.number), "badge middle");
  }

  void draw_card(const std::string& contours) {
    const double left = width_ + 2 * map_margin_px;
    double y = map_top_px + 12;
    const auto row = [&](const std::string& hole, const std::string& par, const std::string& yards, bool bold) {
      canvas_.text({left, y}, hole, bold ? "heading" : "subtitle");
      canvas_.text({left + 100, y}, par, bold ? "heading end" : "subtitle end");
      canvas_.text({left + card_width_px, y}, yards, bold ? "heading end" : "subtitle end");
      canvas_.rule({left, y + 7}, {left + card_width_px, y + 7}, bold ? "zero" : "grid");
      y += card_row_px;
    };
    row("Hole", "Par", "Yards", /*bold=*/true);
    int par = 0;
    long total = 0;
    for (const golf::Hole& hole : plan_.holes) {
      const long yards = std::lround(length_of(hole, hole.tees.front()) / physics::units::yard);
      row(std::to_string(hole.number), std::to_string(hole.par), std::to_string(yards), /*bold=*/false);
      par += hole.par;
      total += yards;
    }
    row("Total", std::to_string(par), std::to_string(total), /*bold=*/true);
    canvas_.text({map_margin_px, 44}, printable(plan_.name, 80), "title");
    canvas_.text({map_margin_px, 66},
                 fmt::format("{} · par {} · {} yards{}", count_text(plan_.holes.size(), "hole"), par, total, contours),
                 "subtitle");
  }

  void draw_scale() {
    const double y = map_top_px + height_ + 20;
    const Scale scale({0, 200 / px_per_m_ / physics::units::yard}, 3);
    std::vector<Point> comb;
    for (const Tick& tick : scale.ticks()) {
      const double x = map_margin_px + 3 + tick.value * physics::units::yard * px_per_m_;
      comb.insert(comb.end(), {{x, y}, {x, y - 6}, {x, y}});
      canvas_.text({x, y + 14}, tick.label, "tick middle");
    }
    canvas_.lines({comb}, "stroke='#334155' stroke-width='1.2'");
    canvas_.text({comb.back().x + 8, y + 1}, "yards", "tick");
    canvas_.text({map_margin_px, y + 36}, plan_.credit, "tick");
  }

  const golf::CoursePlan& plan_;
  Canvas canvas_;
  physics::Point corner_;
  double px_per_m_ = 0;
  double width_ = 0;
  double height_ = 0;
  std::vector<Point> badges_;
};

}  // namespace

std::string course_map(const golf::CoursePlan& plan) { return CourseMap(plan).draw(); }

}  // namespace loftwire::formats::svg
