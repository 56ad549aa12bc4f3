#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "golf/round/round.hpp"

namespace loftwire::golf {

/// An action, and the group that took it.
struct Decision {
  RoundAction action;
  int group = 0;
};
using RoundEvent = std::variant<Stroke, Decision>;

inline int group_of(const RoundEvent& event) {
  return std::visit([](const auto& each) { return each.group; }, event);
}

/// The event's action if it is of this kind, or null.
template <typename Action, typename Event>
auto* action_in(Event& event) {
  auto* decision = std::get_if<Decision>(&event);
  return decision == nullptr ? nullptr : std::get_if<Action>(&decision->action);
}

/// Throws RuleError.
void apply_event(Round& round, const RoundEvent& event);
/// Whether both are the same player's same stroke.
bool is_same_stroke(const std::optional<Turn>& a, const std::optional<Turn>& b);

/// Takes back a group's last stroke or decision.
struct Undo {};
/// Takes back one stroke, and all that its group did after it.
struct NotAStroke {
  ShotId shot_id = 0;
};
/// Puts a round that has ended back into play.
struct Resume {
  std::string bay;            ///< Empty for the bay that it was played in.
  std::optional<int> player;  ///< One of the group that is to play there.
};

/// Something that a player asks of a round.
struct RoundChange {
  std::variant<RoundAction, Undo, NotAStroke, Resume> what;
  std::optional<int> revision;  ///< If set, the change is refused unless the round still has this revision.
  bool names_hand = false;      ///< Of a player who is added.

  /// Null unless it is an action of this kind.
  template <typename Action>
  const Action* action() const {
    return std::get_if<Action>(std::get_if<RoundAction>(&what));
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
  /// These two leave what other groups have done since, and are refused if that rests on what would be taken back.
  std::size_t undo(int group = 0);
  std::size_t take_back(ShotId shot, int group = 0);
  /// Returns nothing if the shot is not one of its strokes.
  std::optional<std::size_t> mark_suspect(ShotId shot, const std::string& reason);

  /// Whether someone of this name has a card, or ever had.
  bool has_had_player(std::string_view name) const;
  /// Gives a player another name. If `to` is empty it takes away every trace of them instead, and leaves the others'
  /// cards as they stand, so that what came before can no longer be undone. Where others' results rest on their
  /// card, it stays under a name such as "Player 2". It returns false, having changed nothing, if nobody else played.
  bool replace_player(std::string_view from, const std::string& to);

  /// A group's last event in a golfer's words, such as "Ann's stroke on hole 3". Empty if there is none.
  const std::string& last_event_text(int group = 0) const { return last_event_texts_.at(group); }
  /// Whether that changed only the card, and so may be undone once the round has ended.
  bool ends_with_correction(int group = 0) const;
  /// The earliest suspect stroke among a group's last three events.
  std::optional<SuspectStroke> recent_suspect(int group = 0) const;
  /// The group that a change is for, when it does not come from a bay.
  int group_for(const RoundChange& change) const;

 private:
  void replay();
  std::size_t remove_from(std::size_t place, int group);
  std::optional<std::size_t> last_place_of(int group) const;
  bool erase_player(std::string_view name);
  std::optional<std::size_t> place_of(ShotId shot) const;

  std::shared_ptr<const Round> start_;
  std::shared_ptr<const Round> now_;
  std::vector<RoundEvent> events_;
  std::array<std::string, max_players> last_event_texts_;
};

}  // namespace loftwire::golf
