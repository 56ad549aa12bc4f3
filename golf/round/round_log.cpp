#include "golf/round/round_log.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/names.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::golf {
namespace {

/// The player whom an event adds, or null.
template <typename Event>
auto* newcomer_of(Event& event) {
  auto* added = action_in<AddPlayer>(event);
  return added == nullptr ? nullptr : &added->golfer;
}

bool concerns_every_group(const RoundEvent& event) {
  return newcomer_of(event) != nullptr || action_in<RemovePlayer>(event) != nullptr ||
         action_in<ChangeRules>(event) != nullptr;
}

/// The player whom an action names, if it does.
std::optional<int> player_in(const RoundAction& action) {
  const auto named = [](const auto& each) -> std::optional<int> {
    if constexpr (requires { each.player; }) return each.player;
    return std::nullopt;
  };
  return std::visit(named, action);
}

/// Whether an event conceded or chose a ball that lies elsewhere in the round `without`.
bool rests_on_lost_ball(const RoundEvent& event, const Round& with, const Round& without) {
  const auto* choice = action_in<ChooseBall>(event);
  if (choice == nullptr) return action_in<Concede>(event) != nullptr;
  const std::optional<Attempt>& was = with.state().now.cards.at(choice->player).attempt;
  const std::optional<Attempt>& is = without.state().now.cards.at(choice->player).attempt;
  return !was || !is || was->ball != is->ball;
}

/// Describes an event that has turned the round `before` into the round `after`.
struct EventText {
  const Round& before;
  const Round& after;

  const std::string& name_of(std::size_t player) const { return before.state().now.cards.at(player).golfer.name; }
  std::string on_hole() const { return " on hole " + std::to_string(before.hole().number); }

  std::string operator()(const Stroke& stroke) const { return name_of(stroke.player) + "'s stroke" + on_hole(); }
  std::string operator()(const Decision& decision) const { return std::visit(*this, decision.action); }
  std::string operator()(const Concede& action) const {
    return "the conceded " + std::string(concession_names.at(static_cast<std::size_t>(action.what))) + on_hole();
  }
  std::string operator()(const ChooseBall& action) const {
    return "the choice of " + name_of(action.player) + "'s ball";
  }
  std::string operator()(const Withdraw& /*action*/) const { return "the withdrawal from the event"; }
  std::string operator()(const Mulligan& /*action*/) const {
    return name_of(before.mulligan_point()->player) + "'s mulligan";
  }
  std::string operator()(const PickUp& /*action*/) const {
    return name_of(before.turn()->player) + "'s pick-up" + on_hole();
  }
  std::string operator()(const Drop& /*action*/) const {
    return name_of(before.turn()->player) + "'s drop" + on_hole();
  }
  std::string operator()(const AddPlayer& /*action*/) const {
    return after.state().now.cards.back().golfer.name + " joining";
  }
  std::string operator()(const RemovePlayer& action) const { return name_of(action.player) + " leaving"; }
  std::string operator()(const Placing& /*action*/) const { return "the move of the practice spot"; }
  std::string operator()(const ChangeRules& /*action*/) const { return "the change of rules"; }
  std::string operator()(const CorrectScore& action) const {
    return "the correction of " + name_of(action.player) + "'s score";
  }
};

}  // namespace

void apply_event(Round& round, const RoundEvent& event) {
  if (const auto* stroke = std::get_if<Stroke>(&event)) return round.record(*stroke);
  const auto& [action, group] = std::get<Decision>(event);
  if (round.group() != group) round = round.seen_from(group);
  round.act(action);
}

bool is_same_stroke(const std::optional<Turn>& a, const std::optional<Turn>& b) {
  return a && b && a->golfer.name == b->golfer.name && a->stroke == b->stroke && a->pos == b->pos && a->pin == b->pin;
}

RoundLog::RoundLog(Round start, std::vector<RoundEvent> events)
    : start_(std::make_shared<const Round>(std::move(start))), events_(std::move(events)) {
  replay();
}

void RoundLog::replay() {
  Round round = *start_;
  last_event_texts_ = {};
  std::array<std::size_t, max_players> last_places{};
  for (std::size_t place = 0; place < events_.size(); ++place) last_places.at(group_of(events_[place])) = place;
  for (std::size_t place = 0; place < events_.size(); ++place) {
    const int group = group_of(events_[place]);
    const auto before = place == last_places.at(group) ? std::optional(round.seen_from(group)) : std::nullopt;
    apply_event(round, events_[place]);
    if (before) last_event_texts_.at(group) = std::visit(EventText{*before, round}, events_[place]);
  }
  now_ = std::make_shared<const Round>(std::move(round));
}

std::size_t RoundLog::add(RoundEvent event) {
  const Round before = now_->seen_from(group_of(event));
  Round round = before;
  apply_event(round, event);
  if (events_.size() >= max_events) last_event_texts_ = {};
  last_event_texts_.at(before.group()) = std::visit(EventText{before, round}, event);
  if (Golfer* newcomer = newcomer_of(event)) newcomer->name = round.state().now.cards.back().golfer.name;
  if (events_.size() >= max_events) {
    start_ = now_;
    events_.clear();
  }
  events_.push_back(std::move(event));
  now_ = std::make_shared<const Round>(std::move(round));
  return events_.size() - 1;
}

std::optional<std::size_t> RoundLog::last_place_of(int group) const {
  for (std::size_t place = events_.size(); place-- > 0;) {
    if (group_of(events_[place]) == group) return place;
  }
  return std::nullopt;
}

std::size_t RoundLog::undo(int group) {
  const std::optional<std::size_t> place = last_place_of(group);
  if (!place) throw RuleError("there is nothing to undo");
  return remove_from(*place, group);
}

std::size_t RoundLog::take_back(ShotId shot, int group) {
  const std::optional<std::size_t> place = place_of(shot);
  if (!place) throw RuleError("shot " + std::to_string(shot) + " does not count in this round");
  if (group_of(events_[*place]) != group) throw RuleError("shot " + std::to_string(shot) + " was hit in another bay");
  return remove_from(*place, group);
}

// Plays the round with and without the group's events. Each of the others' must find the same turn in both.
std::size_t RoundLog::remove_from(std::size_t place, int group) {
  std::vector<RoundEvent> kept(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(place));
  Round with = *RoundLog(*start_, kept).now();
  Round without = with;
  bool affects_all = false;
  try {
    for (const RoundEvent& event : std::span(events_).subspan(place)) {
      if (const int actor = group_of(event); actor == group) {
        affects_all = affects_all || concerns_every_group(event);
      } else {
        const std::optional<Turn> was = with.seen_from(actor).turn();
        const std::optional<Turn> is = without.seen_from(actor).turn();
        if (affects_all || ((was || is) && !is_same_stroke(was, is)) || rests_on_lost_ball(event, with, without))
          throw RuleError("the turn has changed");
        apply_event(without, event);
        kept.push_back(event);
      }
      apply_event(with, event);
    }
  } catch (const RuleError&) {
    throw RuleError("another bay has played on from that, and must undo first");
  }
  events_ = std::move(kept);
  replay();
  return place;
}

int RoundLog::group_for(const RoundChange& change) const {
  if (std::holds_alternative<Undo>(change.what)) return events_.empty() ? 0 : group_of(events_.back());
  if (const auto* stroke = std::get_if<NotAStroke>(&change.what)) {
    const std::optional<std::size_t> place = place_of(stroke->shot_id);
    return place ? group_of(events_[*place]) : 0;
  }
  if (change.action<Mulligan>() != nullptr) return group_for({Undo{}});
  const std::vector<Card>& cards = now_->state().now.cards;
  const auto* action = std::get_if<RoundAction>(&change.what);
  const int player = action == nullptr ? -1 : player_in(*action).value_or(-1);
  if (player < 0 || player >= std::ssize(cards)) return now_->first_group_with_turn();
  const auto* concession = change.action<Concede>();
  if (concession == nullptr || concession->what != Concession::stroke) return cards[player].golfer.group;
  const std::vector<std::vector<int>> sides = sides_of(cards);
  const std::vector<int>& opponents = std::ranges::count(sides.front(), player) > 0 ? sides.back() : sides.front();
  return cards[opponents.front()].golfer.group;
}

std::optional<std::size_t> RoundLog::mark_suspect(ShotId shot, const std::string& reason) {
  const std::optional<std::size_t> place = place_of(shot);
  if (place) std::get<Stroke>(events_[*place]).suspicion = reason;
  return place;
}

std::optional<std::size_t> RoundLog::place_of(ShotId shot) const {
  for (std::size_t place = events_.size(); place-- > 0;) {
    const auto* stroke = std::get_if<Stroke>(&events_[place]);
    if (stroke != nullptr && stroke->shot_id == shot) return place;
  }
  return std::nullopt;
}

bool RoundLog::has_had_player(std::string_view name) const {
  const auto adds_them = [&](const RoundEvent& event) {
    const Golfer* newcomer = newcomer_of(event);
    return newcomer != nullptr && same_name(newcomer->name, name);
  };
  const auto is_theirs = [&](const Card& card) { return same_name(card.golfer.name, name); };
  return std::ranges::any_of(start_->state().now.cards, is_theirs) || std::ranges::any_of(events_, adds_them);
}

bool RoundLog::replace_player(std::string_view from, const std::string& to) {
  if (to.empty()) return erase_player(from);
  for (RoundEvent& event : events_) {
    Golfer* newcomer = newcomer_of(event);
    if (newcomer != nullptr && same_name(newcomer->name, from)) newcomer->name = to;
  }
  Round start = *start_;
  start.rename_player(from, to);
  start_ = std::make_shared<const Round>(std::move(start));
  replay();
  return true;
}

bool RoundLog::erase_player(std::string_view name) {
  Round round = now_->seen_from(0);
  const std::vector<Card>& cards = now_->state().now.cards;
  const auto is_someone_else = [&](const Card& card) {
    return card.golfer.is_live() && !same_name(card.golfer.name, name);
  };
  if (std::ranges::none_of(cards, is_someone_else)) return false;
  const bool cards_stand_alone =
      round.format().traits().cards_stand_alone() && round.groups() == 1 && round.state().plan.event == 0;
  for (int player = static_cast<int>(cards.size()); cards_stand_alone && player-- > 0;) {
    if (same_name(cards[player].golfer.name, name)) round.act(RemovePlayer{player});
  }
  round.rename_player(name, unused_player_name(cards));
  start_ = std::make_shared<const Round>(std::move(round));
  events_.clear();
  replay();
  return true;
}

bool RoundLog::ends_with_correction(int group) const {
  const std::optional<std::size_t> place = last_place_of(group);
  return place &&
         (action_in<CorrectScore>(events_[*place]) != nullptr || action_in<Withdraw>(events_[*place]) != nullptr);
}

std::optional<SuspectStroke> RoundLog::recent_suspect(int group) const {
  std::optional<SuspectStroke> earliest;
  int back = 0;
  for (auto event = events_.rbegin(); event != events_.rend() && back < 3; ++event) {
    if (group_of(*event) != group) continue;
    ++back;
    const auto* stroke = std::get_if<Stroke>(&*event);
    if (stroke != nullptr && !stroke->suspicion.empty()) earliest = {stroke->shot_id, stroke->suspicion, back};
  }
  return earliest;
}

}  // namespace loftwire::golf
