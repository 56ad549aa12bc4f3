#pragma once

#include <cstddef>

/// What a course may hold, whatever it was read from.
namespace loftwire::formats::course_limits {

inline constexpr std::size_t max_name_bytes = 200;
inline constexpr std::size_t max_text_bytes = 2000;  // of the description, and of the credit
inline constexpr std::size_t max_holes = 72;
inline constexpr int max_hole_number = 999;
inline constexpr int max_par = 9;
inline constexpr std::size_t max_tees = 16;
inline constexpr std::size_t max_bends = 64;
inline constexpr double min_hole_m = 1;
inline constexpr double max_hole_m = 2000;
inline constexpr std::size_t max_corners = 250'000;  // of all outlines together
inline constexpr std::size_t max_building_corners = 200;
inline constexpr std::size_t max_wall_count = 60'000;    // of all buildings together
inline constexpr std::size_t max_crowded_solids = 1000;  // trunks, crowns and walls in one cell of their index

}  // namespace loftwire::formats::course_limits
