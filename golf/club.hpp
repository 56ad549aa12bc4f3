#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace loftwire::golf {

// clang-format off
/// The clubs of Open Connect, longest first. Connectors refuse any other name.
enum class Club {
  dr, w2, w3, w4, w5, w6, w7, h2, h3, h4, h5, h6, h7,
  i1, i2, i3, i4, i5, i6, i7, i8, i9, pw, gw, sw, lw, pt,
};
inline constexpr std::array<std::string_view, 27> club_codes{
  "DR", "W2", "W3", "W4", "W5", "W6", "W7", "H2", "H3", "H4", "H5", "H6", "H7",
  "I1", "I2", "I3", "I4", "I5", "I6", "I7", "I8", "I9", "PW", "GW", "SW", "LW", "PT",
};
// clang-format on

constexpr std::string_view code(Club club) { return club_codes.at(static_cast<std::size_t>(club)); }

/// Reads a code, or a club as golfers write it: "7i", "7 Iron", "3-wood", "Driver", "putter".
std::optional<Club> parse_club(std::string_view text);

enum class Hand { right, left };
inline constexpr std::array<std::string_view, 2> hand_codes{"RH", "LH"};

constexpr std::string_view code(Hand hand) { return hand_codes.at(static_cast<std::size_t>(hand)); }

}  // namespace loftwire::golf
