#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "golf/equipment.hpp"

namespace loftwire::golf {

enum class SwingLength { full, three_quarter, half };
inline constexpr std::array<std::string_view, 3> swing_length_names{"full", "three_quarter", "half"};
/// A shot with one of these tags is a part swing, and teaches the caddie how far that goes. A full one has none.
inline constexpr std::array<std::string_view, 3> swing_length_tags{"", "three-quarter swing", "half swing"};

constexpr std::string_view name(SwingLength swing) { return swing_length_names.at(static_cast<std::size_t>(swing)); }
constexpr std::string_view tag_of(SwingLength swing) { return swing_length_tags.at(static_cast<std::size_t>(swing)); }

inline SwingLength swing_length_of(const std::vector<std::string>& tags) {
  for (const SwingLength swing : {SwingLength::half, SwingLength::three_quarter}) {
    if (has_tag(tags, tag_of(swing))) return swing;
  }
  return SwingLength::full;
}

}  // namespace loftwire::golf
