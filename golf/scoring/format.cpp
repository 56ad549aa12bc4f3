#include "golf/scoring/format.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/text.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::golf {
namespace {

int pair_in_order(int player) { return player / 2 + 1; }

/// The only side with the lowest score on a hole. A ball that was picked up wins nothing.
std::optional<std::size_t> sole_winner(const Scoresheet& sheet, std::size_t hole) {
  std::optional<std::size_t> winner;
  int lowest = std::numeric_limits<int>::max();
  for (std::size_t side = 0; side < sheet.sides.size(); ++side) {
    const SideHole& played = sheet.sides[side].holes[hole];
    if (!played.score || played.picked_up || *played.score > lowest) continue;
    winner = *played.score < lowest ? std::optional(side) : std::nullopt;
    lowest = *played.score;
  }
  return winner;
}

bool is_over_for_all(const Scoresheet& sheet, std::size_t hole) {
  return std::ranges::all_of(sheet.sides, [hole](const Side& side) { return side.holes[hole].over; });
}

FormatResult blank_result(const Scoresheet& sheet) {
  return {std::vector(sheet.sides.size(), Tally{.marks = std::vector<std::string>(sheet.pars.size())})};
}

class StrokePlay : public Format {
 public:
  FormatTraits traits() const override { return {}; }

  FormatResult result(const Scoresheet& sheet) const override {
    FormatResult result = blank_result(sheet);
    for (std::size_t side = 0; side < sheet.sides.size(); ++side) {
      Tally& tally = result.sides[side];
      for (std::size_t hole = 0; hole < sheet.pars.size(); ++hole) {
        tally.score += sheet.sides[side].holes[hole].score.value_or(sheet.pars[hole]) - sheet.pars[hole];
      }
      tally.text = to_par_text(tally.score);
    }
    return result;
  }
};

class Stableford final : public Format {
 public:
  FormatTraits traits() const override { return {.more_is_better = true}; }
  std::optional<int> useless_score(int par, int strokes_received) const override { return par + 2 + strokes_received; }

  FormatResult result(const Scoresheet& sheet) const override {
    FormatResult result = blank_result(sheet);
    for (std::size_t side = 0; side < sheet.sides.size(); ++side) {
      Tally& tally = result.sides[side];
      for (std::size_t hole = 0; hole < sheet.pars.size(); ++hole) {
        const SideHole& played = sheet.sides[side].holes[hole];
        if (!played.score) continue;
        const int points = played.picked_up ? 0 : std::max(0, 2 + sheet.pars[hole] - *played.score);
        tally.score += points;
        tally.marks[hole] = std::to_string(points);
      }
      tally.text = count_text(tally.score, "point");
    }
    return result;
  }
};

class MatchPlay final : public Format {
 public:
  FormatTraits traits() const override {
    return {.teams = Teams::optional,
            .more_is_better = true,
            .head_to_head = true,
            .ranks_a_field = false,
            .takes_newcomers = false};
  }
  int default_team(int player, int players) const override { return players == 4 ? pair_in_order(player) : 0; }
  void check_sides(const std::vector<int>& sizes) const override {
    if (sizes.size() != 2) throw RuleError("a match needs two players, or two teams");
  }
  int playing_handicap(int own, const std::vector<int>& /*side*/, int lowest) const override { return own - lowest; }
  std::optional<std::size_t> honour(const Scoresheet& sheet, std::size_t hole) const override {
    while (hole-- > 0) {
      if (const std::optional<std::size_t> winner = winner_of(sheet, hole)) return winner;
    }
    return 0;
  }

  FormatResult result(const Scoresheet& sheet) const override {
    FormatResult result = blank_result(sheet);
    int lead = 0;  // Of the first side.
    int left = static_cast<int>(sheet.pars.size());
    for (std::size_t hole = 0; left > 0 && std::abs(lead) <= left && is_over_for_all(sheet, hole); ++hole, --left) {
      if (const std::optional<std::size_t> winner = winner_of(sheet, hole)) lead += *winner == 0 ? 1 : -1;
      result.sides[lead < 0 ? 1 : 0].marks[hole] = lead_text(std::abs(lead));
    }
    const bool conceded = sheet.sides[0].conceded_match || sheet.sides[1].conceded_match;
    if (conceded) lead = sheet.sides[0].conceded_match ? std::min(lead, -1) : std::max(lead, 1);
    result.decided = conceded || left == 0 || std::abs(lead) > left;

    put_in_words(result, sheet.sides[lead < 0 ? 1 : 0].name, lead, left, conceded);
    return result;
  }

 private:
  static void put_in_words(FormatResult& result, const std::string& leader, int lead, int left, bool conceded) {
    const int margin = std::abs(lead);
    Tally& ahead = result.sides[lead < 0 ? 1 : 0];
    Tally& behind = result.sides[lead < 0 ? 0 : 1];
    ahead.score = margin;
    behind.score = -margin;
    ahead.text = lead_text(margin);
    behind.text = lead_text(-margin);
    if (!result.decided) {
      result.standing =
          (margin == 0 ? "All square" : leader + " " + ahead.text) + " with " + std::to_string(left) + " to play";
    } else if (margin == 0) {
      result.standing = "Match halved";
    } else {
      if (left > 0) ahead.text = conceded ? "by concession" : std::to_string(margin) + " & " + std::to_string(left);
      result.standing = leader + " won " + ahead.text;
      behind.text = "Lost";
      ahead.text.insert(0, "Won ");
    }
  }

  static std::optional<std::size_t> winner_of(const Scoresheet& sheet, std::size_t hole) {
    if (sheet.sides[0].holes[hole].conceded) return 1;
    if (sheet.sides[1].holes[hole].conceded) return 0;
    return sole_winner(sheet, hole);
  }

  static std::string lead_text(int lead) {
    return lead == 0 ? "All square" : std::to_string(std::abs(lead)) + (lead > 0 ? " up" : " down");
  }
};

class Skins final : public Format {
 public:
  FormatTraits traits() const override { return {.more_is_better = true, .ranks_a_field = false}; }
  void check_sides(const std::vector<int>& sizes) const override {
    if (sizes.size() < 2) throw RuleError("skins needs at least two players");
  }

  FormatResult result(const Scoresheet& sheet) const override {
    FormatResult result = blank_result(sheet);
    int carried = 0;
    std::size_t hole = 0;
    for (; hole < sheet.pars.size() && is_over_for_all(sheet, hole); ++hole) {
      ++carried;
      const std::optional<std::size_t> winner = sole_winner(sheet, hole);
      if (!winner) continue;
      result.sides[*winner].score += carried;
      result.sides[*winner].marks[hole] = count_text(carried, "skin");
      carried = 0;
    }
    for (Tally& tally : result.sides) tally.text = count_text(tally.score, "skin");
    if (carried > 0)
      result.standing = count_text(carried, "skin") + (hole < sheet.pars.size() ? " carried over" : " not won");
    return result;
  }
};

class Scramble final : public StrokePlay {
 public:
  FormatTraits traits() const override {
    return {.teams = Teams::always, .ball = BallUse::best_of_team, .takes_newcomers = false};
  }
  int default_team(int player, int players) const override { return players <= 4 || 2 * player < players ? 1 : 2; }

  /// The customary percentages of each handicap, from the lowest, for teams of one to four.
  int playing_handicap(int /*own*/, const std::vector<int>& side, int /*lowest*/) const override {
    constexpr std::array<std::array<int, 4>, 4> percentages{{{100}, {35, 15}, {30, 20, 10}, {25, 20, 15, 10}}};
    std::vector<int> lowest = side;
    std::ranges::sort(lowest);
    lowest.resize(std::min(lowest.size(), percentages.size()));
    const int hundredths =
        std::inner_product(lowest.begin(), lowest.end(), percentages.at(lowest.size() - 1).begin(), 0);
    return static_cast<int>(std::floor(hundredths / 100.0 + 0.5));
  }
};

class BestBall final : public StrokePlay {
 public:
  FormatTraits traits() const override { return {.teams = Teams::always, .takes_newcomers = false}; }
  int default_team(int player, int /*players*/) const override { return pair_in_order(player); }
};

class Foursomes final : public StrokePlay {
 public:
  FormatTraits traits() const override {
    return {.teams = Teams::always, .ball = BallUse::in_turn, .takes_newcomers = false};
  }
  int default_team(int player, int /*players*/) const override { return pair_in_order(player); }
  void check_sides(const std::vector<int>& sizes) const override {
    if (std::ranges::count(sizes, 2) != std::ssize(sizes)) throw RuleError("foursomes is played in teams of two");
  }
  int playing_handicap(int /*own*/, const std::vector<int>& side, int /*lowest*/) const override {
    return static_cast<int>(std::ceil((side.front() + side.back()) / 2.0));
  }
};

template <typename Kind>
const Format* the_format() {
  static const Kind format;
  return &format;
}

}  // namespace

const Format& format_of(FormatKind kind) {
  static const std::array all{the_format<StrokePlay>(), the_format<Stableford>(), the_format<MatchPlay>(),
                              the_format<Skins>(),      the_format<Scramble>(),   the_format<BestBall>(),
                              the_format<Foursomes>()};
  return *all.at(static_cast<std::size_t>(kind));
}

int position_of(std::size_t side, const Scoresheet& sheet, const FormatResult& result, const FormatTraits& traits) {
  const auto rank_of = [&](std::size_t each) {
    const auto is_missed = [](const SideHole& hole) { return hole.over && !hole.score; };
    const int score = result.sides[each].score;
    return std::pair(traits.ranks_a_field && std::ranges::any_of(sheet.sides[each].holes, is_missed),
                     traits.more_is_better ? -score : score);
  };
  int position = 1;
  for (std::size_t other = 0; other < sheet.sides.size(); ++other) position += rank_of(other) < rank_of(side) ? 1 : 0;
  return position;
}

std::string to_par_text(int to_par) {
  if (to_par == 0) return "E";
  return (to_par > 0 ? "+" : "") + std::to_string(to_par);
}

}  // namespace loftwire::golf
