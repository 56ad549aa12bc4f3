#include "golf/club.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

namespace loftwire::golf {
namespace {

/// The words that golfers use, and the letters that each has in a code.
constexpr std::array<std::pair<std::string_view, std::string_view>, 20> club_words{{
    {"D", "DR"},        {"DRIVER", "DR"},     {"WOOD", "W"},
    {"FW", "W"},        {"FAIRWAYWOOD", "W"}, {"HYBRID", "H"},
    {"HY", "H"},        {"RESCUE", "H"},      {"IRON", "I"},
    {"PUTTER", "PT"},   {"P", "PW"},          {"PITCHINGWEDGE", "PW"},
    {"GAPWEDGE", "GW"}, {"AW", "GW"},         {"APPROACHWEDGE", "GW"},
    {"UW", "GW"},       {"SANDWEDGE", "SW"},  {"S", "SW"},
    {"LOBWEDGE", "LW"}, {"L", "LW"},
}};

}  // namespace

std::optional<Club> parse_club(std::string_view text) {
  std::string letters;
  std::string digits;
  std::string plain(text);
  for (const std::string_view fixed_space : {"\u00a0", "\u202f"}) {
    for (auto at = plain.find(fixed_space); at != std::string::npos; at = plain.find(fixed_space, at)) {
      plain.replace(at, fixed_space.size(), fixed_space.size(), ' ');
    }
  }
  for (const unsigned char c : plain) {
    if (std::isalpha(c) != 0) {
      letters += static_cast<char>(std::toupper(c));
    } else if (std::isdigit(c) != 0) {
      digits += static_cast<char>(c);
    } else if (c != ' ' && c != '-' && c != '_') {
      return std::nullopt;
    }
  }
  for (const auto& [word, short_binder] : club_words) {
    if (letters == word) letters = short_binder;
  }
  const std::string wanted = letters + digits;
  if (wanted == "W1") return Club::dr;
  const auto* const found = std::find(club_codes.begin(), club_codes.end(), wanted);
  if (found == club_codes.end()) return std::nullopt;
  return static_cast<Club>(found - club_codes.begin());
}

}  // namespace loftwire::golf
