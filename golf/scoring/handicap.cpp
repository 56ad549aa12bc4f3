#include "golf/scoring/handicap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace loftwire::golf {
namespace {

double to_tenths(double value) { return std::round(10 * value) / 10; }

// differential = (adjusted score − rating) × 113 / slope
Differential differential_of(const HandicapCard& card, std::optional<double> index) {
  Differential result;
  for (const HandicapCard::PlayedHole& hole : card.holes) {
    const int over_par = index ? 2 + strokes_received(course_handicap(*index, card.tee), hole.rank, card.tee.holes) : 5;
    result.strokes += hole.strokes;
    // A format may have had the ball picked up early, and then it would most likely have taken one more.
    result.adjusted += std::min(hole.strokes + (hole.picked_up ? 1 : 0), hole.par + over_par);
  }
  result.value = to_tenths((result.adjusted - card.tee.rating) * standard_slope / card.tee.slope * 18 / card.tee.holes);
  return result;
}

void work_out_index(Handicap& handicap) {
  // By the number of cards.
  constexpr std::array<int, handicap_window + 1> counted{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8};
  constexpr std::array<int, handicap_window + 1> adjustments{0, 0, 0, -2, -1, 0, -1};
  std::vector<Differential*> latest;
  for (Differential& each : handicap.differentials) {
    each.counts = false;
    if (latest.size() == handicap_window) latest.pop_back();
    latest.insert(latest.begin(), &each);
  }
  handicap.counted = counted.at(latest.size());
  handicap.adjustment = adjustments.at(latest.size());
  if (handicap.counted == 0) return;
  std::ranges::stable_sort(latest, {}, &Differential::value);
  double sum = 0;
  for (Differential* low : std::span(latest).first(handicap.counted)) {
    low->counts = true;
    sum += low->value;
  }
  handicap.index = std::min(54.0, to_tenths(sum / handicap.counted + handicap.adjustment));
}

}  // namespace

int strokes_received(int handicap, int rank, int holes) {
  if (handicap < 0) return -(-handicap / holes + (holes - rank < -handicap % holes ? 1 : 0));
  return handicap / holes + (rank <= handicap % holes ? 1 : 0);
}

Handicap handicap_from(const std::vector<HandicapCard>& cards) {
  Handicap handicap;
  for (const HandicapCard& card : cards) {
    handicap.differentials.push_back(differential_of(card, handicap.index));
    work_out_index(handicap);
  }
  return handicap;
}

// course handicap = index × slope / 113 + (rating − par), where the index is for 18 holes
int course_handicap(double index, const TeeRating& tee) {
  const double strokes = index * tee.holes / 18 * tee.slope / standard_slope + tee.rating - tee.par;
  return std::clamp(static_cast<int>(std::floor(strokes + 0.5)), min_round_handicap, max_round_handicap);
}

}  // namespace loftwire::golf
