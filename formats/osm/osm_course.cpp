#include "formats/osm/osm_course.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/json/landscape.hpp"
#include "formats/osm/choice.hpp"
#include "formats/osm/elevation.hpp"
#include "formats/osm/ground.hpp"
#include "formats/osm/layers.hpp"
#include "formats/osm/scenery.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr double widest_course_m = 10'000;
/// How far around its holes a course's ground is kept.
constexpr double ground_margin_m = 250;
constexpr double shortest_line_m = 15;
constexpr double longest_line_m = 1200;

/// Of the holes of the course; or, where those may be made from greens, of these too.
Bounds places_of(const Choice& choice) {
  Features features = choice.whole ? choice.site->greens : Features();
  for (const Features& loop : choice.loops) features.insert(features.end(), loop.begin(), loop.end());
  Bounds places = features.front()->box;
  for (const Feature* feature : features) places = joined(places, feature->box);
  const double across_m = metres_apart(places.low, places.high);
  if (across_m > widest_course_m || places.high.x - places.low.x > 10) {
    throw InputError(
        fmt::format("the course is {:.0f} km across, and the limit is {:.0f} km. Coordinates must be "
                    "longitude and latitude, in degrees",
                    across_m / 1000, widest_course_m / 1000));
  }
  // A tee may be a whole hole away from a green that has no line.
  return with_margin(places, choice.loops[0].empty() ? 650 : ground_margin_m);
}

/// Builds one course. The steps are in draft.hpp, ground.hpp, layers.hpp, elevation.hpp and scenery.hpp.
class CourseBuilder {
 public:
  CourseBuilder(const Map& map, const Choice& choice, Notes& notes)
      : map_(map),
        choice_(choice),
        notes_(notes),
        places_(places_of(choice)),
        projection_(middle_of(places_)),
        ground_(ground_within(map.features, places_, projection_, notes)) {}

  golf::CoursePlan build(const CourseOptions& options) {
    draft_holes();
    find_greens(drafts_, ground_);
    find_tees(drafts_, rival_lines(), ground_);
    number_holes(drafts_, ground_, notes_);
    add_missing_fairways(drafts_, ground_);
    note_spare_greens();

    golf::CoursePlan plan{.credit = "© OpenStreetMap contributors, ODbL"};
    plan.landscape.areas = layered_areas(drafts_, ground_);
    plan.bounds = bounds_for(drafts_, outlines());
    for (const Draft& draft : drafts_) plan.holes.push_back(draft.hole);
    add_heights(plan, options);
    add_scenery(plan, map_.features, places_, projection_, notes_);

    for (const Draft& draft : drafts_) {
      for (const std::string_view guess : draft.guesses) notes_.add_for_hole(draft.hole.number, guess);
    }
    if (plan.bounds.empty())
      notes_.add("No leisure=golf_course outline is around the holes, so nothing is out of bounds");
    return plan;
  }

 private:
  /// Empty if it cannot be a hole.
  Line hole_line(const Feature& feature) const {
    const Line line = thinned(projection_.to_metres(feature.points(), max_ring_points), 1, course_limits::max_bends);
    const bool fits = distance(line.front(), line.back()) >= shortest_line_m && length_along(line) <= longest_line_m;
    return fits ? line : Line();
  }

  Features site_greens() const {
    std::set<std::size_t> sources;
    for (const Feature* green : choice_.site->greens) sources.insert(green->source);
    Features greens;
    for (const Feature& feature : ground_) {
      if (feature.is(Kind::green) && sources.contains(feature.source)) greens.push_back(&feature);
    }
    return greens;
  }

  void draft_holes() {
    const std::string lengths = fmt::format("{:.0f} to {:.0f} m long", shortest_line_m, longest_line_m);
    for (std::size_t loop = 0; loop < choice_.loops.size(); ++loop) {
      for (const Feature* feature : choice_.loops[loop]) {
        if (Line line = hole_line(*feature); line.empty()) {
          notes_.count("Hole lines left out for not being " + lengths);
        } else {
          drafts_.push_back({.tags = feature->tags, .line = std::move(line), .loop = loop});
        }
      }
    }
    if (choice_.whole) add_unlined_holes(drafts_, site_greens(), ground_);
    if (drafts_.empty()) {
      throw InputError(
          fmt::format("{} has no holes: it has no golf=hole line that is {}, nor a golf=tee to go with a "
                      "green. Draw a line from each tee to its green, and tag it golf=hole",
                      choice_.name, lengths));
    }
    if (drafts_.size() > course_limits::max_holes) {
      throw InputError(
          fmt::format("{} has {} holes, and the limit is {}", choice_.name, drafts_.size(), course_limits::max_holes));
    }
  }

  std::vector<Line> rival_lines() const {
    constexpr std::size_t most = 200;
    std::vector<Line> rivals;
    for (const Feature* feature : choice_.other_lines) {
      if (rivals.size() >= most || !feature->box.meets(places_)) continue;
      if (Line line = hole_line(*feature); !line.empty()) rivals.push_back(std::move(line));
    }
    return rivals;
  }

  std::vector<Ring> outlines() const {
    std::vector<Ring> rings;
    for (const Feature* outline : choice_.site->outlines) {
      Ring ring = projection_.to_metres(clipped(outline->points(), with_margin(places_, 500)), max_ring_points / 2);
      if (ring.size() >= 3) rings.push_back(std::move(ring));
    }
    return rings;
  }

  void note_spare_greens() {
    if (!choice_.whole) return;
    const Features greens = site_greens();
    const auto spare = static_cast<std::size_t>(std::ranges::count_if(greens, [&](const Feature* green) {
      return std::ranges::find(drafts_, green, &Draft::green) == drafts_.end();
    }));
    if (spare == 0) return;
    const bool for_practice = drafts_.size() % 9 == 0 && spare < 9;
    notes_.add(fmt::format("No golf=hole line leads to {} of the {} greens{}", spare, greens.size(),
                           for_practice ? "; spare greens are taken to be for practice"
                                        : ", so holes may be missing. Draw a line from each tee to its green, and "
                                          "tag it golf=hole, with its ref and par"));
  }

  void add_heights(golf::CoursePlan& plan, const CourseOptions& options) {
    const ReliefSite site{projection_, grown(extent_of(plan), 50), drafts_, ground_, notes_};
    if (options.heightmap) {
      plan.landscape.terrain = within("heightmap", [&] { return elevation(*options.heightmap, site); });
    } else if (!options.fetched.empty()) {
      FetchedRelief relief = relief_from(options.fetched, site);
      plan.landscape.terrain = std::move(relief.terrain);
      plan.altitude_m = relief.altitude_m;
      if (!relief.credit.empty()) plan.credit += ". Heights: " + relief.credit;
      for (std::size_t i = 0; i < drafts_.size(); ++i) plan.holes[i].pin = drafts_[i].hole.pin;
    }
  }

  physics::TerrainPlan elevation(const HeightPicture& picture, const ReliefSite& site) {
    Bounds places = map_.extent;
    if (picture.bbox) {
      const auto [west, south, east, north] = *picture.bbox;
      check_degrees({west, south});
      check_degrees({east, north});
      const double width = east >= west ? east - west : east - west + 360;
      if (width > 180) throw InputError("its bbox is wider than half the world; the order is west, south, east, north");
      const double from = longitude_near(west, middle_of(places_).x);
      places = {{from, south}, {from + width, north}};
    } else {
      notes_.add("The heightmap has no bbox, so it was stretched over all that is in the file");
    }
    return relief_from(picture, places, site);
  }

  const Map& map_;
  const Choice& choice_;
  Notes& notes_;
  Bounds places_;
  Projection projection_;
  std::vector<Feature> ground_;
  std::vector<Draft> drafts_;
};

}  // namespace

CourseReading read_osm_course(const Map& map, const CourseOptions& options, Notes& notes) {
  check_axis_order(map.features, notes);
  const std::vector<Site> sites = find_sites(map.features, notes);
  const Choice choice = choose_course(sites, options.pick, options.prefer, notes);
  golf::CoursePlan plan = CourseBuilder(map, choice, notes).build(options);
  const std::string given = options.prefer.empty() ? options.name : printable(options.prefer, 60);
  plan.name = choice.unnamed && !given.empty() ? given : choice.name;
  check_course(plan);
  return {std::move(plan), notes.lines(), choice.others};
}

}  // namespace loftwire::formats::osm
