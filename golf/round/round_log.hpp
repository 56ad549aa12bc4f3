#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "golf/round/round.hpp"

namespace loftwire::golf {

using RoundEvent = std::variant<Stroke, RoundAction>;

/// Takes back the last stroke or decision.
struct Undo {};
/// Takes back one stroke, and all that came after it.
struct NotAStroke {
  ShotId shot_id = 0;
};
/// Puts a round that has ended back into play.
struct Resume {
  std::string bay;  ///< Empty for the bay that it was played in.
};

/// Something that a player asks of a round.
struct RoundChange {
  std::variant<RoundAction, Undo, NotAStroke, Resume> what;
  std::optional<int> revision;  ///< If set, the change is refused unless the round still has this revision.
  bool names_hand = false;      ///< Of a player who is added.

  /// Null unless it corrects a score.
  const CorrectScore* correction() const {
    const auto* action = std::get_if<RoundAction>(&what);
    return action == nullptr ? nullptr : std::get_if<CorrectScore>(action);
  }
};

/// A round as its start and the list of its strokes and decisions. Undoing shortens the list and plays it again, and
/// a stored round is read back in the same way. A call that throws RuleError has changed nothing.
class RoundLog {
 public:
  /// When the list reaches this length, it is folded into the start. Only later events can then be undone.
  static constexpr std::size_t max_events = 10'000;

  explicit RoundLog(Round start, std::vector<RoundEvent> events = {});

  const std::shared_ptr<const Round>& start() const { return start_; }
  const std::shared_ptr<const Round>& now() const { return now_; }
  const std::vector<RoundEvent>& events() const { return events_; }

  /// Each returns the place of the first event that it has changed, added or removed.
  std::size_t add(RoundEvent event);
  std::size_t undo();
  std::size_t take_back(ShotId shot);
  /// Returns nothing if the shot is not one of its strokes.
  std::optional<std::size_t> mark_suspect(ShotId shot, const std::string& reason);

  /// Whether someone of this name has a card, or ever had.
  bool has_had_player(std::string_view name) const;
  /// Gives a player another name. If `to` is empty it takes away every trace of them instead, and leaves the others'
  /// cards as they stand, so that what came before can no longer be undone. It returns false, having changed nothing,
  /// if that would leave nobody with a card.
  bool replace_player(std::string_view from, const std::string& to);

  /// The last event in a golfer's words, such as "Ann's stroke on hole 3". Empty if there is none.
  const std::string& last_event_text() const { return last_event_text_; }
  bool ends_with_correction() const;
  /// The earliest suspect stroke among the last three events.
  std::optional<SuspectStroke> recent_suspect() const;

 private:
  void replay();
  bool erase_player(std::string_view name);
  std::optional<std::size_t> place_of(ShotId shot) const;

  std::shared_ptr<const Round> start_;
  std::shared_ptr<const Round> now_;
  std::vector<RoundEvent> events_;
  std::string last_event_text_;
};

}  // namespace loftwire::golf
