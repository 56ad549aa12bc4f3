#include "formats/shotfile/club_labels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "formats/shotfile/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

using golf::Club;

constexpr std::size_t max_club_name_bytes = 200;

/// A kind of club that comes in numbers.
struct ClubFamily {
  std::string_view words;
  std::string_view letters;  ///< These count only beside a number, since models' names are full of them.
  Club first;
  int first_number;
  int last_number;
  std::span<const double> lofts;  ///< The usual loft of each, in degrees. Irons differ too much by maker to have any.
};

constexpr std::array wood_lofts{10.5, 13.0, 15.0, 16.5, 18.0, 20.0, 21.0};
constexpr std::array hybrid_lofts{17.0, 19.0, 22.0, 25.0, 28.0, 31.0};
constexpr std::array<ClubFamily, 3> club_families{{
    {"hybrid hybride hibrido ibrido hybridi hyb hy rescue", "h u ut utility", Club::h2, 2, 7, hybrid_lofts},
    {"wood fairway fairwaywood fw wd holz fairwayholz hout houten madera madeira bois legno tra trae tre puu", "w",
     Club::dr, 1, 7, wood_lofts},
    {"iron irons irn eisen ijzer hierro fer ferro jarn jern rauta", "i", Club::i1, 1, 9, {}},
}};

/// Words that name one club, wherever they stand.
constexpr auto single_club_words = std::to_array<std::pair<std::string_view, Club>>({
    {"putter putt", Club::pt},
    {"driver drv", Club::dr},
    {"pw pitching pitch pitchingwedge", Club::pw},
    {"gw aw uw gap approach gapwedge approachwedge", Club::gw},
    {"sw sand sandwedge", Club::sw},
    {"lw lob lobwedge", Club::lw},
});

/// The letters that are stamped on wedges. They count only alone, or with a loft or the word "wedge".
constexpr auto wedge_letters = std::to_array<std::pair<std::string_view, Club>>(
    {{"p w", Club::pw}, {"a g u utility", Club::gw}, {"s", Club::sw}, {"l", Club::lw}});

/// Signs, and words of scripts that have no spaces, with what stands for them here. The longer come first.
constexpr auto label_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"°", "deg"},
    {"º", "deg"},
    {"˚", "deg"},
    {"*", "deg"},
    {"度", "deg"},
    {"ドライバー", "driver"},
    {"ウッド", "wood"},
    {"アイアン", "iron"},
    {"ハイブリッド", "hybrid"},
    {"ユーティリティ", "hybrid"},
    {"ピッチング", "pw"},
    {"ギャップ", "gw"},
    {"アプローチ", "gw"},
    {"サンド", "sw"},
    {"ロブ", "lw"},
    {"パター", "putter"},
    {"드라이버", "driver"},
    {"우드", "wood"},
    {"아이언", "iron"},
    {"하이브리드", "hybrid"},
    {"유틸리티", "hybrid"},
    {"피칭", "pw"},
    {"갭", "gw"},
    {"샌드", "sw"},
    {"로브", "lw"},
    {"퍼터", "putter"},
    {"铁木杆", "hybrid"},
    {"木杆", "wood"},
    {"铁杆", "iron"},
    {"推杆", "putter"},
    {"ウェッジ", "wedge"},
    {"웨지", "wedge"},
    {"番", ""},
    {"번", ""},
    {"号", ""},
});

/// A run of letters, or a number.
struct LabelPart {
  std::string word;
  double number = 0;
  bool joined = false;   ///< Nothing divides it from the part before, as with the 9 of "SM9".
  bool degrees = false;  ///< A sign of degrees follows it, or it has a fraction.
};

std::string respelled_label(std::string_view label) {
  std::string text = plain_text(label);
  for (const auto& [written, meant] : label_spellings) {
    for (auto at = text.find(written); at != std::string::npos; at = text.find(written, at)) {
      text.replace(at, written.size(), " " + std::string(meant) + " ");
    }
  }
  std::ranges::replace(text, ',', '.');
  return text;
}

std::vector<LabelPart> parts_of_label(std::string_view label) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  const std::string text = respelled_label(label);
  std::vector<LabelPart> parts;
  bool joined = false;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_number = digits.find(rest[0]) != std::string_view::npos;
    std::string_view run = rest.substr(0, rest.find_first_not_of(is_number ? digits : letters));
    // A loft may end in a half. Any other point divides it from a wedge's bounce, as in 56.10.
    const std::string_view after = rest.substr(run.size());
    const bool half = is_number && after.starts_with(".5") && after.find_first_of(digits, 2) != 2;
    if (half) run = rest.substr(0, run.size() + 2);
    if (is_number) {
      parts.push_back({.number = parse_number(run).value_or(0), .joined = joined, .degrees = half});
    } else if (is_among(run, "deg degree degrees grad") && !parts.empty()) {
      parts.back().degrees = true;
    } else if (!run.empty()) {
      parts.push_back({.word = std::string(run), .joined = joined});
    }
    joined = !run.empty();
    rest.remove_prefix(std::max<std::size_t>(run.size(), 1));
  }
  return parts;
}

bool has_word(std::span<const LabelPart> parts, std::string_view words) {
  return std::ranges::any_of(parts, [words](const LabelPart& part) { return is_among(part.word, words); });
}

/// The first number in a range that is not the end of a model's name.
std::optional<double> loft_within(std::span<const LabelPart> parts, double low, double high) {
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const LabelPart& part = parts[at];
    const std::string_view before = at > 0 ? std::string_view(parts[at - 1].word) : std::string_view();
    // Mizuno's MP irons are numbered in the range of wedges' lofts.
    const bool of_model = !part.degrees && (before == "mp" || (part.joined && !is_among(before, "w wedge")));
    if (!of_model && part.number >= low && part.number <= high) return part.number;
  }
  return std::nullopt;
}

Club club_at(const ClubFamily& family, std::ptrdiff_t index) {
  return static_cast<Club>(static_cast<std::ptrdiff_t>(family.first) + index);
}

/// The club's number beside the word at `at`. One before it is preferred: "Stealth 2 5 Wood" is a 5 wood.
std::optional<int> number_beside(std::span<const LabelPart> parts, std::size_t at) {
  constexpr double greatest = 11;
  const auto counts = [&](std::size_t place) {
    return place < parts.size() && !parts[place].degrees && parts[place].number >= 1 && parts[place].number <= greatest;
  };
  if (at > 0 && counts(at - 1) && !parts[at - 1].joined) return static_cast<int>(parts[at - 1].number);
  if (counts(at + 1)) return static_cast<int>(parts[at + 1].number);
  return std::nullopt;
}

std::optional<Club> numbered_club(std::span<const LabelPart> parts, std::string_view ClubFamily::*names) {
  // The club comes after the maker's words more often than before them.
  for (std::size_t at = parts.size(); at-- > 0;) {
    for (const ClubFamily& family : club_families) {
      const std::optional<int> number =
          is_among(parts[at].word, family.*names) ? number_beside(parts, at) : std::nullopt;
      if (!number) continue;
      // Some makers number on through the wedges, which follow the irons in golf::Club too.
      const int last = family.first == Club::i1 ? *number : family.last_number;
      return club_at(family, std::clamp(*number, family.first_number, last) - family.first_number);
    }
  }
  return std::nullopt;
}

std::optional<Club> wedge_of(std::span<const LabelPart> parts) {
  const std::optional<double> loft = loft_within(parts, 43, 72);
  if (loft) {
    if (*loft < 49) return Club::pw;
    if (*loft < 54) return Club::gw;
    return *loft < 58 ? Club::sw : Club::lw;
  }
  if (parts.size() != 1 && (parts.size() != 2 || parts[1].word != "wedge")) return std::nullopt;
  for (const auto& [letters, club] : wedge_letters) {
    if (is_among(parts[0].word, letters)) return club;
  }
  return std::nullopt;
}

std::optional<Club> club_of_loft(std::span<const LabelPart> parts) {
  for (const ClubFamily& family : club_families) {
    if (!has_word(parts, family.words)) continue;
    if (family.lofts.empty()) return std::nullopt;
    const std::optional<double> loft = loft_within(parts, family.lofts.front() - 1, family.lofts.back() + 4);
    if (!loft) return std::nullopt;
    const auto nearest =
        std::ranges::min_element(family.lofts, {}, [&](double each) { return std::abs(each - *loft); });
    return club_at(family, nearest - family.lofts.begin());
  }
  if (const std::optional<Club> wedge = wedge_of(parts)) return wedge;
  const bool drivers_loft = std::ranges::any_of(
      parts, [](const LabelPart& part) { return part.degrees && part.number >= 7 && part.number <= 12.5; });
  return drivers_loft && !has_word(parts, "wedge wdg bounce") ? std::optional(Club::dr) : std::nullopt;
}

bool is_word_for_a_kind(std::string_view word) {
  const auto lists_it = [word](const auto& entry) { return is_among(word, entry.first); };
  const auto names_family = [word](const ClubFamily& family) {
    return is_among(word, family.words) || is_among(word, family.letters);
  };
  return is_among(word, "wedge wdg") || std::ranges::any_of(club_families, names_family) ||
         std::ranges::any_of(single_club_words, lists_it) || std::ranges::any_of(wedge_letters, lists_it);
}

/// The least and the greatest loft that a kind of club is made in.
std::pair<double, double> loft_range(std::optional<Club> kind) {
  if (!kind) return {7, 72};
  if (*kind == Club::dr) return {5, 16};
  if (*kind < Club::i1) return {12, 36};
  if (*kind < Club::pw) return {14, 50};
  if (*kind < Club::pt) return {40, 72};
  return {1, 8};
}

}  // namespace

std::optional<Club> club_of_label(std::string_view label) {
  if (label.empty() || label.size() > max_club_name_bytes) return std::nullopt;
  if (const std::optional<Club> club = golf::parse_club(label)) return club;
  const std::vector<LabelPart> parts = parts_of_label(label);
  if (const std::optional<Club> club = numbered_club(parts, &ClubFamily::words)) return club;
  for (const auto& [words, club] : single_club_words) {
    if (has_word(parts, words)) return club;
  }
  if (const std::optional<Club> club = numbered_club(parts, &ClubFamily::letters)) return club;
  // A bare number is an iron, but for 1, which is as likely to be a driver.
  if (parts.size() == 1 && !parts[0].degrees && parts[0].number >= 2 && parts[0].number <= 9) {
    return club_at(club_families.back(), static_cast<int>(parts[0].number) - 1);
  }
  return club_of_loft(parts);
}

bool is_plain_club_name(std::string_view name) {
  if (golf::parse_club(name)) return true;
  const std::optional<Club> club = club_of_label(name);
  if (!club || std::ranges::any_of(respelled_label(name), [](unsigned char c) { return c >= 0x80; })) return false;
  const int number = *club == Club::dr ? 1 : golf::code(*club).back() - '0';
  const bool numbered = *club < Club::pw;
  return std::ranges::all_of(parts_of_label(name), [&](const LabelPart& part) {
    return part.word.empty() ? numbered && !part.degrees && part.number == number : is_word_for_a_kind(part.word);
  });
}

std::optional<double> loft_in_name(std::string_view name, std::optional<Club> kind) {
  const std::vector<LabelPart> parts = parts_of_label(name.substr(0, max_club_name_bytes));
  const auto [low, high] = loft_range(kind);
  for (const LabelPart& part : parts) {
    if (part.degrees && part.number >= low && part.number <= high) return part.number;
  }
  // A number with no sign of degrees is a loft on a wedge, and alone beside the word for a wood or a hybrid.
  const bool wedge = kind >= Club::pw && kind < Club::pt;
  const bool wood = kind && kind < Club::i1 && parts.size() == 2 &&
                    (is_word_for_a_kind(parts[0].word) || is_word_for_a_kind(parts[1].word));
  return wedge || wood ? loft_within(parts, low, high) : std::nullopt;
}

bool is_club_title(std::string_view title) {
  // In a longer title, a number that could be a loft is more likely to count shots or minutes.
  const std::vector<LabelPart> parts = parts_of_label(title.substr(0, max_club_name_bytes));
  const bool bare_digit = parts.size() == 1 && parts[0].word.empty() && parts[0].number < 10 && !parts[0].degrees;
  std::vector<LabelPart> words = parts;
  std::erase_if(words, [](const LabelPart& part) { return part.word.empty() && !part.degrees; });
  const bool only_a_count = parts.size() > 1 && loft_within(parts, 43, 72) && !loft_within(words, 43, 72) &&
                            !has_word(parts, "w wedge wdg pw gw aw sw lw");
  return !bare_digit && !only_a_count && club_of_label(title);
}

}  // namespace loftwire::formats::shotfile
