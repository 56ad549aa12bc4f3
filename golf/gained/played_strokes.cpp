#include <algorithm>

#include "golf/gained/round_gained.hpp"

namespace loftwire::golf {

void PlayedStrokes::add(const PlayedStrokes& more) {
  strokes.insert(strokes.end(), more.strokes.begin(), more.strokes.end());
  holes += more.holes;
  fairways = {fairways.hit + more.fairways.hit, fairways.of + more.fairways.of};
  greens = {greens.hit + more.greens.hit, greens.of + more.greens.of};
  putts += more.putts;
}

std::array<double, stroke_group_names.size()> PlayedStrokes::by_group(const Baseline& baseline) const {
  std::array<double, stroke_group_names.size()> sums{};
  for (const GainedStroke& stroke : strokes) sums.at(static_cast<std::size_t>(stroke.group)) += stroke.gained(baseline);
  return sums;
}

std::vector<std::size_t> PlayedStrokes::costliest(const Baseline& baseline) const {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < strokes.size(); ++place) {
    if (strokes[place].kind == GainedKind::shot && strokes[place].gained(baseline) < 0) places.push_back(place);
  }
  std::ranges::stable_sort(places, {}, [&](std::size_t place) { return strokes[place].gained(baseline); });
  return places;
}

// Against the tour, every amateur loses most on long shots. What is gained rises in a straight line with the
// baseline's strokes behind the tour, so two baselines find the one against which their shots come out level.
std::optional<StrokeGroup> PlayedStrokes::weakest() const {
  const auto gained_by_shots = [this](const Baseline& baseline) {
    double sum = 0;
    for (const GainedStroke& stroke : strokes)
      sum += stroke.group == StrokeGroup::not_played ? 0 : stroke.gained(baseline);
    return sum;
  };
  const double against_tour = gained_by_shots({});
  const double slope = gained_by_shots({1}) - against_tour;
  const auto sums = by_group({slope > 0 ? std::clamp(-against_tour / slope, 0.0, 100.0) : 0});
  std::optional<StrokeGroup> worst;
  for (const GainedStroke& stroke : strokes) {
    const auto sum_of = [&](StrokeGroup group) { return sums.at(static_cast<std::size_t>(group)); };
    if (stroke.kind == GainedKind::shot && (!worst || sum_of(stroke.group) < sum_of(*worst))) worst = stroke.group;
  }
  return holes >= 3 ? worst : std::nullopt;
}

}  // namespace loftwire::golf
