#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::golf {

enum class FormatKind { stroke, stableford, match, skins, scramble, best_ball, foursomes };
inline constexpr std::array<std::string_view, 7> format_names{"stroke",   "stableford", "match",    "skins",
                                                              "scramble", "best_ball",  "foursomes"};
constexpr std::string_view name(FormatKind kind) { return format_names.at(static_cast<std::size_t>(kind)); }

/// What a player or a team made of one hole.
struct SideHole {
  bool over = false;         ///< They have nothing more to play on it.
  std::optional<int> score;  ///< After handicap strokes. Unset for a hole that they missed or did not finish.
  bool picked_up = false;
  bool conceded = false;
};

/// A player, or a team.
struct Side {
  std::string name;
  std::vector<int> players;
  std::vector<SideHole> holes;
  bool conceded_match = false;
};

/// All that a format needs to know of a round.
struct Scoresheet {
  std::vector<int> pars;
  std::vector<Side> sides;
};

/// How one side stands, in its format's words.
struct Tally {
  int score = 0;
  std::string text;
  std::vector<std::string> marks;  ///< One for each hole.
};

struct FormatResult {
  std::vector<Tally> sides;
  std::string standing;  ///< Empty if the tallies say it all.
  bool decided = false;  ///< The holes that are left need not be played.
};

/// Whose ball a player hits.
enum class BallUse { own, best_of_team, in_turn };
enum class Teams { never, optional, always };

struct FormatTraits {
  Teams teams = Teams::never;
  BallUse ball = BallUse::own;
  bool more_is_better = false;
  bool head_to_head = false;  ///< All bays play the same hole, and a side may concede.
  bool ranks_a_field = true;  ///< Cards that were played apart can be compared.
  bool takes_newcomers = true;

  /// Whether nobody's result depends on another's card.
  bool cards_stand_alone() const { return ranks_a_field && teams == Teams::never; }
};

/// One way to compete. Each is stateless.
class Format {
 public:
  virtual ~Format() = default;

  virtual FormatTraits traits() const = 0;
  virtual FormatResult result(const Scoresheet& sheet) const = 0;

  /// The team of a player who named none, from 1. With 0 they play for themselves.
  virtual int default_team(int /*player*/, int /*players*/) const { return 0; }
  /// Throws RuleError unless sides of these sizes can play it.
  virtual void check_sides(const std::vector<int>& /*sizes*/) const {}
  /// The strokes that a player gets, given the handicaps of their side and the lowest in the round.
  virtual int playing_handicap(int own, const std::vector<int>& /*side*/, int /*lowest*/) const { return own; }
  /// The side that tees off first on a hole. If there is none, players go by their last scores.
  virtual std::optional<std::size_t> honour(const Scoresheet& /*sheet*/, std::size_t /*hole*/) const {
    return std::nullopt;
  }
  /// The score at which holing out gains nothing, if there is one.
  virtual std::optional<int> useless_score(int /*par*/, int /*strokes_received*/) const { return std::nullopt; }
};

const Format& format_of(FormatKind kind);

/// A side's place, from 1. Where cards are compared, one that lacks a hole comes after all that lack none.
int position_of(std::size_t side, const Scoresheet& sheet, const FormatResult& result, const FormatTraits& traits);

/// "E", "+3", "-1".
std::string to_par_text(int to_par);

}  // namespace loftwire::golf
