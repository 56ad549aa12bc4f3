#pragma once

#include <array>
#include <string_view>

namespace loftwire::golf {

/// The parts of the game. The last is what pick-ups, automatic putts and corrected scores come to.
enum class StrokeGroup { tee, approach, around_green, putting, not_played };
inline constexpr std::array<std::string_view, 5> stroke_group_names{"tee", "approach", "around_green", "putting",
                                                                    "not_played"};

constexpr std::string_view name(StrokeGroup group) { return stroke_group_names.at(static_cast<std::size_t>(group)); }

}  // namespace loftwire::golf
