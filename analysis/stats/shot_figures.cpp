#include "analysis/stats/shot_figures.hpp"

namespace loftwire::analysis {

std::optional<golf::ClubEstimate> club_estimate_of(const StatShot& shot) {
  return golf::estimate_club({shot.launch, shot.spin_estimated}, shot.club, *shot.ball);
}

FlightFigures flight_figures_of(const FlownShot& flown) {
  const StatShot& shot = *flown.shot;
  return {shot.launch.vla_deg, shot.spin_estimated ? std::nullopt : std::optional(shot.launch.spin_rpm), flown.apex_m,
          flown.descent_deg};
}

ClubFigures measured_club_figures_of(const FlownShot& flown) {
  const golf::ClubData& club = flown.shot->club_data;
  std::optional<double> face_to_path_deg;
  if (club.face_to_target_deg && club.path_deg) face_to_path_deg = *club.face_to_target_deg - *club.path_deg;
  const std::optional<double> speed_mps = club.speed_mps ? club.speed_mps : club.speed_at_impact_mps;
  const auto smash = speed_mps > 0 ? std::optional(flown.shot->launch.speed_mps / *speed_mps) : std::nullopt;
  return {speed_mps, club.path_deg, club.face_to_target_deg, face_to_path_deg, smash, club.attack_deg};
}

ClubFigures club_figures_from_ball(const FlownShot& flown) {
  const std::optional<golf::ClubEstimate> club = club_estimate_of(*flown.shot);
  if (!club) return {};
  return {club->speed_mps, club->path_deg, club->face_deg, club->face_deg - club->path_deg};
}

ClubFigures estimated_club_figures_of(const FlownShot& flown) {
  const ClubFigures measured = measured_club_figures_of(flown);
  ClubFigures estimated = club_figures_from_ball(flown);
  for (std::size_t figure = 0; figure < measured.size(); ++figure) {
    if (measured.at(figure)) estimated.at(figure).reset();
  }
  return estimated;
}

}  // namespace loftwire::analysis
