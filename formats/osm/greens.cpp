#include <algorithm>
#include <utility>

#include "formats/osm/draft.hpp"

namespace loftwire::formats::osm {
namespace {

/// How far from its green or tee the end of a line may be.
constexpr double line_reach_m = 40;
/// The USGA advises five paces between a hole and the edge of its green.
constexpr double pin_inset_m = 4.5;
constexpr double guessed_green_radius_m = 12;

struct Nearest {
  const Feature* feature = nullptr;
  double distance_m = line_reach_m;
};

Nearest nearest_of(const std::vector<Feature>& ground, Kind kind, Point point) {
  Nearest nearest;
  for (const Feature& feature : ground) {
    if (!feature.is(kind) || !physics::grown(feature.box, nearest.distance_m).meets({point, point})) continue;
    if (const double away_m = distance_to(feature, point); away_m < nearest.distance_m) nearest = {&feature, away_m};
  }
  return nearest;
}

/// A green counts for more than a tee, since lines often start between tees.
double misfit_of(Point start, Point end, const std::vector<Feature>& ground) {
  const double to_green_m =
      std::min(nearest_of(ground, Kind::green, end).distance_m, nearest_of(ground, Kind::pin, end).distance_m);
  return 2 * to_green_m + nearest_of(ground, Kind::tee, start).distance_m;
}

/// A double green has a pin for each of its holes.
const Feature* mapped_pin(const Draft& draft, const std::vector<Feature>& ground, const Line& taken) {
  const Point end = draft.line.back();
  const Feature* best = nullptr;
  for (const Feature& pin : ground) {
    if (!pin.is(Kind::pin) || std::ranges::find(taken, pin.middle()) != taken.end()) continue;
    if (best != nullptr && distance(pin.middle(), end) >= distance(best->middle(), end)) continue;
    const bool on_green = draft.green != nullptr && draft.green->figure == Figure::area;
    if (on_green ? distance_to(*draft.green, pin.middle()) < 3 : distance(pin.middle(), end) < line_reach_m)
      best = &pin;
  }
  return best;
}

void place_pin(Draft& draft, const std::vector<Feature>& ground, const Line& taken) {
  const Feature* pin = mapped_pin(draft, ground, taken);
  Point& place = draft.hole.pin;
  place = pin != nullptr ? pin->middle() : draft.line.back();
  if (draft.green == nullptr || draft.green->figure != Figure::area) {
    if (pin == nullptr && draft.green != nullptr) place = draft.green->middle();
    draft.added.push_back({physics::Surface::green, physics::Circle{place, guessed_green_radius_m}});
    draft.guesses.emplace_back("no green is outlined, so a round one was laid at the end of the line");
  } else if (pin == nullptr) {
    place = well_inside(draft.green->shape, place, pin_inset_m, taken);
    draft.guesses.emplace_back("no pin is mapped, so it was put well inside the green");
  } else if (depth_in(draft.green->shape, place) < 0.3) {
    place = well_inside(draft.green->shape, place, pin_inset_m, taken);
    draft.guesses.emplace_back("the pin is mapped off the green, so it was moved well inside");
  }
}

bool ends_a_line(const Feature& green, const std::vector<Draft>& drafts) {
  return std::ranges::any_of(drafts, [&](const Draft& draft) {
    return distance_to(green, draft.line.back()) < 10 || distance_to(green, draft.line.front()) == 0;
  });
}

/// Of the tees that `fits`, and that are a golf hole away, the farthest or the nearest.
template <typename Fits>
const Feature* tee_for(const Feature& green, const Features& tees, bool farthest, Fits fits) {
  const auto length_m = [&](const Feature* tee) { return distance(tee->middle(), green.middle()); };
  const Feature* best = nullptr;
  for (const Feature* tee : tees) {
    if (!fits(*tee) || length_m(tee) < (farthest ? 30 : 80) || length_m(tee) > 650) continue;
    if (best == nullptr || (length_m(tee) > length_m(best)) == farthest) best = tee;
  }
  return best;
}

}  // namespace

double distance_to(const Feature& feature, Point point) {
  if (feature.figure != Figure::area) return distance(feature.middle(), point);
  return std::max(-depth_in(feature.shape, point), 0.0);
}

void add_unlined_holes(std::vector<Draft>& drafts, const Features& greens, const std::vector<Feature>& ground) {
  Features tees;
  for (const Feature& feature : ground) {
    if (feature.is(Kind::tee)) tees.push_back(&feature);
  }
  const auto add = [&](const Feature& tee, const Feature& green, std::string_view guess) {
    drafts.push_back({.tags = green.tags, .line = {tee.middle(), green.middle()}, .guesses = {guess}});
  };
  for (const Feature* green : greens) {
    const int number = green->tags.number;
    const auto has_number = [number](const auto& item) { return item.tags.number == number; };
    if (number == 0 || std::ranges::any_of(drafts, has_number)) continue;
    const Feature* tee = tee_for(*green, tees, /*farthest=*/true, has_number);
    if (tee != nullptr && !ends_a_line(*green, drafts)) {
      add(*tee, *green, "no golf=hole line is mapped, so a straight one joins the tee and green of that ref");
    }
  }
  if (!drafts.empty()) return;
  for (const Feature* green : greens) {
    if (const Feature* tee = tee_for(*green, tees, /*farthest=*/false, [](const Feature&) { return true; })) {
      add(*tee, *green,
          "no golf=hole line is mapped, so the green was paired with the nearest free tee 80 m or more away, which "
          "may not be its real one");
      std::erase(tees, tee);
    }
  }
}

void find_greens(std::vector<Draft>& drafts, const std::vector<Feature>& ground) {
  Line pins;
  for (Draft& draft : drafts) {
    Line& line = draft.line;
    constexpr double benefit_of_doubt_m = 10;
    if (misfit_of(line.back(), line.front(), ground) + benefit_of_doubt_m <
        misfit_of(line.front(), line.back(), ground)) {
      std::ranges::reverse(line);
      draft.guesses.emplace_back("the line runs from green to tee, so it was turned round");
    }
    draft.green = nearest_of(ground, Kind::green, line.back()).feature;
    // That is the last hole's green, beside the tee of a very short one.
    if (draft.green != nullptr && distance_to(*draft.green, line.front()) < distance_to(*draft.green, line.back())) {
      draft.green = nullptr;
    }
    place_pin(draft, ground, pins);
    pins.push_back(draft.hole.pin);
  }
}

}  // namespace loftwire::formats::osm
