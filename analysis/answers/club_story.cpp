#include "analysis/answers/club_story.hpp"

#include <cmath>

#include <fmt/core.h>

namespace loftwire::analysis {

std::string club_story(const golf::FaceAndPath& club, golf::Hand hand) {
  constexpr double square_within_deg = 1;
  const double away = hand == golf::Hand::right ? 1 : -1;  // From the golfer: open, and in to out.
  const auto told = [away](double right_deg, std::string_view square, std::string_view outward,
                           std::string_view inward) {
    if (std::abs(right_deg) < square_within_deg) return std::string(square);
    return fmt::format("{:.0f}° {}", std::abs(right_deg), away * right_deg > 0 ? outward : inward);
  };
  const auto side = [](double right_deg) { return right_deg > 0 ? "right" : "left"; };
  const double to_path_deg = club.face_deg - club.path_deg;
  const std::string start = std::abs(club.face_deg) < square_within_deg ? "on line" : side(club.face_deg);
  const std::string curve =
      std::abs(to_path_deg) < square_within_deg ? "gives it no curve" : fmt::format("curves it {}", side(to_path_deg));
  return fmt::format(
      "{} face was {} to the target, which starts the ball {}. The club swung {}, so the face was {} to its path, "
      "which {}.",
      club.estimated ? "Judging by the ball, the" : "The", told(club.face_deg, "square", "open", "closed"), start,
      told(club.path_deg, "along the line", "in to out", "out to in"), told(to_path_deg, "square", "open", "closed"),
      curve);
}

}  // namespace loftwire::analysis
