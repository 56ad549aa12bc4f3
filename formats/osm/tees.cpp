#include <algorithm>
#include <limits>
#include <set>
#include <string>

#include <fmt/core.h>

#include "formats/course/course_limits.hpp"
#include "formats/osm/draft.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr double worst_tee_misfit_m = 45;
constexpr double guessed_tee_radius_m = 4;

/// Judges how badly tees fit one line. They lie along its start, or fan out behind it, since many lines start at a
/// forward tee. But one that is far behind all the others is more often a forward tee of the hole beside it.
class TeeJudge {
 public:
  TeeJudge(const Line& line, const std::vector<Feature>& ground) : line_(line) {
    for (const Feature& tee : ground) {
      const double behind_m = tee.is(Kind::tee) ? behind(tee.middle()) : 0;
      if (behind_m > 0 && misfit_behind(tee.middle()) < worst_tee_misfit_m) steps_back_m_.insert(behind_m);
    }
  }

  double misfit(Point tee) const {
    const Station station = station_of(line_, tee);
    if (station.along > std::min(0.45 * length_along(line_), 150.0)) return no_fit;
    if (station.along > 0) return station.aside + 0.08 * station.along;
    return misfit_behind(tee);
  }

  /// What counts against this line, where another could have the tee too.
  double doubt(Point tee) const {
    constexpr double usual_gap_m = 55;
    const auto own_step = steps_back_m_.lower_bound(behind(tee));
    const double gap_m = behind(tee) - (own_step == steps_back_m_.begin() ? 0 : *std::prev(own_step));
    return 0.35 * std::max(gap_m - usual_gap_m, 0.0);
  }

 private:
  static constexpr double no_fit = std::numeric_limits<double>::infinity();

  Point ahead() const { return (1 / distance(line_[0], line_[1])) * (line_[1] - line_[0]); }
  double behind(Point tee) const { return inner(ahead(), line_[0] - tee); }
  double misfit_behind(Point tee) const {
    const double behind_m = std::abs(behind(tee));
    if (behind_m > 130) return no_fit;
    return std::max(std::abs(outer(ahead(), tee - line_[0])) - 0.15 * behind_m, 0.0) + 0.18 * behind_m;
  }

  const Line& line_;
  std::set<double> steps_back_m_;  ///< Of the tees that could lie behind it.
};

/// Null if it is a spare, or another course's. There is a judge for each draft, and then for each rival.
Draft* owner_of(const Feature& tee, std::vector<Draft>& drafts, const std::vector<TeeJudge>& judges) {
  Draft* owner = nullptr;
  double least_m = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < judges.size(); ++i) {
    Draft* draft = i < drafts.size() ? &drafts[i] : nullptr;
    const bool same_ref = draft != nullptr && tee.tags.number > 0 && tee.tags.number == draft->tags.number;
    const double misfit_m = judges[i].misfit(tee.middle()) - (same_ref ? worst_tee_misfit_m : 0);
    if (misfit_m >= worst_tee_misfit_m) continue;
    if (const double weighed_m = misfit_m + judges[i].doubt(tee.middle()); weighed_m < least_m) {
      least_m = weighed_m;
      owner = draft;
    }
  }
  return owner;
}

void add_bare_tee(Draft& draft, Point place, std::string name) {
  draft.hole.tees.push_back({std::move(name), place});
  draft.added.push_back({physics::Surface::tee, physics::Circle{place, guessed_tee_radius_m}});
}

void add_mapped_tee(Draft& draft, const Feature& tee) {
  if (draft.hole.tees.size() + 1 >= course_limits::max_tees) return;
  if (tee.figure != Figure::area) return add_bare_tee(draft, tee.middle(), tee.tags.name);
  const Point start = draft.line.front();
  draft.hole.tees.push_back(
      {tee.tags.name, covers(tee.shape, start) ? start : well_inside(tee.shape, tee.middle(), 1)});
}

/// A line often has a node on each tee, which would send the forward tees backwards.
void find_bends(Draft& draft) {
  constexpr double shortest_leg_m = 25;
  double foremost_m = 0;
  for (const golf::Tee& tee : draft.hole.tees)
    foremost_m = std::max(foremost_m, station_of(draft.line, tee.place).along);
  double along_m = 0;
  for (std::size_t i = 1; i + 1 < draft.line.size(); ++i) {
    along_m += distance(draft.line[i - 1], draft.line[i]);
    if (along_m > foremost_m + shortest_leg_m && distance(draft.line[i], draft.hole.pin) > shortest_leg_m) {
      draft.hole.bends.push_back(draft.line[i]);
    }
  }
}

/// A player keeps to the tee of one name all round, so Back, Middle and Forward mean the same on every hole.
void name_tees(std::vector<golf::Tee>& tees) {
  for (std::size_t i = 0; i < tees.size(); ++i) {
    std::string& name = tees[i].name;
    if (name.empty() && i == 0) name = "Back";
    if (name.empty() && i + 1 == tees.size()) name = "Forward";
    if (name.empty() && i == tees.size() / 2) name = "Middle";
    const auto end = tees.begin() + static_cast<std::ptrdiff_t>(i);
    if (name.empty() || std::ranges::find(tees.begin(), end, name, &golf::Tee::name) != end) {
      name = fmt::format("{} {}", name.empty() ? "Tee" : name, i + 1);
    }
  }
}

/// Two holes may share a tee, and a hole's longest tee may not be mapped.
void add_missing_tee(Draft& draft, const std::vector<Feature>& ground) {
  const auto is_near_start = [&](const golf::Tee& tee) { return station_of(draft.line, tee.place).along < 25; };
  if (std::ranges::any_of(draft.hole.tees, is_near_start)) return;
  const auto shared = std::ranges::find_if(ground, [&](const Feature& feature) {
    return feature.is(Kind::tee) && distance_to(feature, draft.line.front()) < 3;
  });
  if (shared != ground.end() && draft.hole.tees.empty()) return add_mapped_tee(draft, *shared);
  add_bare_tee(draft, draft.line.front(), "");
  draft.guesses.emplace_back("no tee is mapped at the start of the line, so one was put there");
}

}  // namespace

void find_tees(std::vector<Draft>& drafts, const std::vector<Line>& rivals, const std::vector<Feature>& ground) {
  std::vector<TeeJudge> judges;
  judges.reserve(drafts.size() + rivals.size());
  for (const Draft& draft : drafts) judges.emplace_back(draft.line, ground);
  for (const Line& rival : rivals) judges.emplace_back(rival, ground);
  for (const Feature& tee : ground) {
    if (!tee.is(Kind::tee)) continue;
    if (Draft* owner = owner_of(tee, drafts, judges)) add_mapped_tee(*owner, tee);
  }
  for (Draft& draft : drafts) {
    golf::Hole& hole = draft.hole;
    add_missing_tee(draft, ground);
    find_bends(draft);
    sort_tees(hole);
    name_tees(hole.tees);
  }
}

}  // namespace loftwire::formats::osm
