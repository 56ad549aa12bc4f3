#include "analysis/compare/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "analysis/stats/read_from_each.hpp"
#include "analysis/stats/shot_figures.hpp"

namespace loftwire::analysis {
namespace {

/// How often noise may be called clear in the main measure, and in all the others together.
constexpr double main_risk = 0.04;
constexpr double others_risk = 0.01;

std::vector<double> distances_from_middle(std::vector<double> values) {
  const double middle = median_of(values);
  for (double& value : values) value = std::abs(value - middle);
  return values;
}

class DifferenceList {
 public:
  DifferenceList(const std::vector<FlownShot>& a, const std::vector<FlownShot>& b) : a_(a), b_(b) {}

  template <typename Read>
  void add(std::string_view measure, Read read) {
    differences.push_back(difference_of(measure, read_from_each(a_, read), read_from_each(b_, read)));
  }

  template <typename Read>
  void add_scatter(std::string_view measure, Read read) {
    differences.push_back(difference_of(measure, distances_from_middle(read_from_each(a_, read)),
                                        distances_from_middle(read_from_each(b_, read))));
  }

  /// Returns false, and adds nothing, unless both sets have the figure.
  template <typename Figures>
  bool add_figure(std::string_view measure, Figures (*read)(const FlownShot&), std::size_t figure) {
    const std::vector<double> a = values_of_figure(read_from_each(a_, read), figure);
    const std::vector<double> b = values_of_figure(read_from_each(b_, read), figure);
    if (a.empty() || b.empty()) return false;
    differences.push_back(difference_of(measure, a, b));
    return true;
  }

  std::vector<Difference> differences;

 private:
  const std::vector<FlownShot>& a_;
  const std::vector<FlownShot>& b_;
};

void add_full_shot_measures(DifferenceList& list) {
  const auto offline_m = [](const FlownShot& each) { return each.carry.z; };
  list.add("carry_m", &FlownShot::carry_m);
  list.add("total_m", &FlownShot::total_m);
  list.add("offline_m", offline_m);
  list.add_scatter("side_scatter_m", offline_m);
  list.add_scatter("carry_scatter_m", &FlownShot::carry_m);
  list.add("speed_mps", [](const FlownShot& each) { return each.shot->launch.speed_mps; });
  for (std::size_t figure = 0; figure < flight_figure_names.size(); ++figure)
    list.add_figure(flight_figure_names.at(figure), flight_figures_of, figure);
  for (std::size_t figure = 0; figure < club_figure_names.size(); ++figure) {
    // A measurement is never set against an estimate. If only one side has it, both are estimated.
    if (list.add_figure(club_figure_names.at(figure), measured_club_figures_of, figure)) continue;
    if (list.add_figure(club_figure_names.at(figure), club_figures_from_ball, figure))
      list.differences.back().estimated = true;
  }
}

void add_putt_measures(DifferenceList& list) {
  const auto offline_m = [](const FlownShot& each) { return each.total.z; };
  list.add("total_m", &FlownShot::total_m);
  list.add("offline_m", offline_m);
  list.add_scatter("side_scatter_m", offline_m);
  list.add("speed_mps", [](const FlownShot& each) { return each.shot->launch.speed_mps; });
}

}  // namespace

std::size_t remove_shared_shots(std::vector<StatShot>& a, std::vector<StatShot>& b) {
  const bool a_is_larger = a.size() > b.size();
  std::set<golf::ShotId> ids;
  for (const StatShot& shot : a_is_larger ? b : a) ids.insert(shot.id);
  return std::erase_if(a_is_larger ? a : b, [&](const StatShot& shot) { return ids.contains(shot.id); });
}

std::vector<Difference> compare(const std::vector<FlownShot>& a, const std::vector<FlownShot>& b) {
  const auto is_putt = [](const FlownShot& each) { return each.shot->club == golf::Club::pt; };
  DifferenceList list(a, b);
  std::ranges::all_of(a, is_putt) && std::ranges::all_of(b, is_putt) ? add_putt_measures(list)
                                                                     : add_full_shot_measures(list);
  std::vector<Difference> differences = std::move(list.differences);
  const auto others = static_cast<double>(differences.size() - 1);
  for (Difference& each : differences) judge(each, &each == differences.data() ? main_risk : others_risk / others);
  return differences;
}

}  // namespace loftwire::analysis
