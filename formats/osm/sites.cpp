#include "formats/osm/sites.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_lines_and_greens = 4000;
constexpr std::size_t max_outlines = 500;
constexpr std::size_t max_outline_points = 50'000;

/// Between the middles of neighbouring holes of one course.
constexpr double longest_walk_m = 600;

bool is_hole_line(const Feature& feature) { return feature.is(Kind::hole) && feature.figure == Figure::line; }

/// An outline that is cut in two by a road is often two features of one name.
std::vector<Site> outlined_sites(const std::vector<Feature>& features) {
  std::vector<Site> sites;
  std::size_t outlines = 0;
  std::size_t points = 0;
  for (const Feature& feature : features) {
    if (!feature.is(Kind::outline) || feature.figure != Figure::area) continue;
    points += feature.points().size();
    if (++outlines > max_outlines || points > max_outline_points) {
      throw InputError(
          fmt::format("the file has more than {} outlines of courses, or more than {} points in them; "
                      "export a smaller area",
                      max_outlines, max_outline_points));
    }
    const auto same = std::ranges::find_if(sites, [&](const Site& site) {
      const Feature& other = *site.outlines.back();
      const bool namesake = !site.name.empty() && site.name == feature.tags.name;
      return other.source == feature.source || (namesake && with_margin(other.box, 300).meets(feature.box));
    });
    (same != sites.end() ? *same : sites.emplace_back(Site{feature.tags.name})).outlines.push_back(&feature);
  }
  return sites;
}

/// The smallest, since a club's outline may hold one for each of its courses.
Site* site_around(std::vector<Site>& sites, Point place) {
  Site* best = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (Site& site : sites) {
    for (const Feature* outline : site.outlines) {
      if (!outline->box.meets({place, place}) || !physics::contains(outline->points(), place)) continue;
      if (const double area = area_of(outline->points()); area < least) {
        least = area;
        best = &site;
      }
    }
  }
  return best;
}

struct Member {
  const Feature* feature;
  std::size_t site;
};

/// Each stray joins the site of a neighbour, or of a neighbour's neighbour. Those left over start sites of their own.
void place_strays(std::vector<Member>& members, Features strays, std::vector<Site>& sites) {
  for (std::size_t next = 0; !strays.empty(); ++next) {
    if (next == members.size()) {
      members.push_back({strays.front(), sites.size()});
      strays.erase(strays.begin());
      sites.emplace_back();
    }
    const Member member = members[next];
    std::erase_if(strays, [&](const Feature* stray) {
      const bool close = metres_apart(stray->middle(), member.feature->middle()) < longest_walk_m;
      if (close) members.push_back({stray, member.site});
      return close;
    });
  }
}

/// A course that is mapped as a point names the nearest site that has no name.
void name_by_points(const std::vector<Feature>& features, std::vector<Site>& sites) {
  Features labels;
  for (const Feature& feature : features) {
    if (feature.is(Kind::outline) && feature.figure == Figure::point && labels.size() < max_outlines) {
      labels.push_back(&feature);
    }
  }
  for (Site& site : sites) {
    if (!site.name.empty() || site.lines.empty() || labels.empty()) continue;
    const auto away_m = [&](const Feature* label) { return metres_apart(label->middle(), site.lines[0]->middle()); };
    const Feature* label = *std::ranges::min_element(labels, {}, away_m);
    if (away_m(label) < 1500) site.name = label->tags.name;
  }
}

}  // namespace

std::vector<Site> find_sites(const std::vector<Feature>& features, Notes& notes) {
  std::vector<Site> sites = outlined_sites(features);
  std::vector<Member> members;
  Features strays;
  for (const Feature& feature : features) {
    if (feature.is(Kind::hole) && !is_hole_line(feature)) notes.count("Holes left out for being areas, not lines");
    if (!is_hole_line(feature) && !feature.is(Kind::green)) continue;
    if (members.size() + strays.size() == max_lines_and_greens) {
      throw InputError(
          fmt::format("the file has more than {} holes and greens; export a smaller area", max_lines_and_greens));
    }
    const Line& points = feature.points();
    const Point place = is_hole_line(feature) ? point_along(points, length_along(points) / 2) : feature.middle();
    if (const Site* site = site_around(sites, place)) {
      members.push_back({&feature, static_cast<std::size_t>(site - sites.data())});
    } else {
      strays.push_back(&feature);
    }
  }
  place_strays(members, std::move(strays), sites);
  std::ranges::sort(members, {}, &Member::feature);
  for (const auto [feature, site] : members) {
    (feature->is(Kind::green) ? sites[site].greens : sites[site].lines).push_back(feature);
  }
  name_by_points(features, sites);
  return sites;
}

}  // namespace loftwire::formats::osm
