#include "golf/club.hpp"

#include <algorithm>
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

char ascii_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

inline std::optional<Club> club_with_code(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const auto* const found = std::ranges::find_if(
      club_codes, [text](std::string_view each) { return each[0] == text[0] && each[1] == text[1]; });
  if (found == club_codes.end()) return std::nullopt;
  return static_cast<Club>(found - club_codes.begin());
}

}  // namespace

std::optional<Club> parse_club(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text.size() == 2) {
    // Most clubs come as a code, or as one turned round: "7i".
    const bool turned = text[0] >= '1' && text[0] <= '9';
    const std::array<char, 2> pair{ascii_upper(text[turned ? 1 : 0]), ascii_upper(text[turned ? 0 : 1])};
    if (const std::optional<Club> club = club_with_code({pair.data(), pair.size()})) return *club;
  }
  std::string letters;
  std::string digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = ascii_upper(text[at]);
    if (c >= 'A' && c <= 'Z') {
      letters += c;
    } else if (c >= '0' && c <= '9') {
      digits += c;
    } else if (text.substr(at).starts_with("\u00a0")) {  // This and the next are spaces that do not break.
      at += 1;
    } else if (text.substr(at).starts_with("\u202f")) {
      at += 2;
    } else if (c != ' ' && c != '-' && c != '_') {
      return std::nullopt;
    }
  }
  const auto* const word = std::ranges::find(club_words, letters, [](const auto& entry) { return entry.first; });
  const std::string wanted = std::string(word == club_words.end() ? letters : word->second) + digits;
  return wanted == "W1" ? Club::dr : club_with_code(wanted);
}

}  // namespace loftwire::golf
