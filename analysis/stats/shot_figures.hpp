#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/stats/flown_shots.hpp"
#include "golf/impact.hpp"

/// The figures of one shot that statistics and comparisons share. Each list is in the order of its names.
namespace loftwire::analysis {

inline constexpr std::array<std::string_view, 4> flight_figure_names{"launch_deg", "spin_rpm", "apex_m", "descent_deg"};
using FlightFigures = std::array<std::optional<double>, flight_figure_names.size()>;

/// The first `estimable_club_figures` can be estimated from the ball.
inline constexpr std::array<std::string_view, 6> club_figure_names{"club_speed_mps",   "path_deg", "face_deg",
                                                                   "face_to_path_deg", "smash",    "attack_deg"};
inline constexpr std::size_t estimable_club_figures = 4;
using ClubFigures = std::array<std::optional<double>, club_figure_names.size()>;

std::optional<golf::ClubEstimate> club_estimate_of(const StatShot& shot);

FlightFigures flight_figures_of(const FlownShot& flown);
ClubFigures measured_club_figures_of(const FlownShot& flown);
/// Whether or not they were measured too.
ClubFigures club_figures_from_ball(const FlownShot& flown);
/// Only those that were not measured.
ClubFigures estimated_club_figures_of(const FlownShot& flown);

/// One figure, from each of the shots that have it.
template <typename Figures>
std::vector<double> values_of_figure(const std::vector<Figures>& shots, std::size_t figure) {
  std::vector<double> values;
  for (const Figures& shot : shots) {
    if (shot.at(figure)) values.push_back(*shot.at(figure));
  }
  return values;
}

}  // namespace loftwire::analysis
