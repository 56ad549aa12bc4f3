#include "golf/round/round_log.hpp"

#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::golf {
namespace {

void apply_event(Round& round, const RoundEvent& event) {
  if (const auto* stroke = std::get_if<Stroke>(&event)) return round.record(*stroke);
  round.act(std::get<RoundAction>(event));
}

/// The player whom an event adds, or null.
template <typename Event>
auto* newcomer_of(Event& event) {
  auto* added = std::get_if<AddPlayer>(std::get_if<RoundAction>(&event));
  return added == nullptr ? nullptr : &added->golfer;
}

/// Describes an event that has turned the round `before` into the round `after`.
struct EventText {
  const Round& before;
  const Round& after;

  const std::string& name_of(std::size_t player) const { return before.state().now.cards.at(player).golfer.name; }
  std::string on_hole() const { return " on hole " + std::to_string(before.hole().number); }

  std::string operator()(const Stroke& stroke) const { return name_of(stroke.player) + "'s stroke" + on_hole(); }
  std::string operator()(const RoundAction& action) const { return std::visit(*this, action); }
  std::string operator()(const Mulligan& /*action*/) const {
    return name_of(before.state().mulligan_point->player) + "'s mulligan";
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

RoundLog::RoundLog(Round start, std::vector<RoundEvent> events)
    : start_(std::make_shared<const Round>(std::move(start))), events_(std::move(events)) {
  replay();
}

void RoundLog::replay() {
  Round round = *start_;
  last_event_text_.clear();
  if (!events_.empty()) {
    for (std::size_t i = 0; i + 1 < events_.size(); ++i) apply_event(round, events_[i]);
    const Round before = round;
    apply_event(round, events_.back());
    last_event_text_ = std::visit(EventText{before, round}, events_.back());
  }
  now_ = std::make_shared<const Round>(std::move(round));
}

std::size_t RoundLog::add(RoundEvent event) {
  Round round = *now_;
  apply_event(round, event);
  last_event_text_ = std::visit(EventText{*now_, round}, event);
  if (Golfer* newcomer = newcomer_of(event)) newcomer->name = round.state().now.cards.back().golfer.name;
  if (events_.size() >= max_events) {
    start_ = now_;
    events_.clear();
  }
  events_.push_back(std::move(event));
  now_ = std::make_shared<const Round>(std::move(round));
  return events_.size() - 1;
}

std::size_t RoundLog::undo() {
  if (events_.empty()) throw RuleError("there is nothing to undo");
  events_.pop_back();
  replay();
  return events_.size();
}

std::size_t RoundLog::take_back(ShotId shot) {
  const std::optional<std::size_t> place = place_of(shot);
  if (!place) throw RuleError("shot " + std::to_string(shot) + " does not count in this round");
  events_.resize(*place);
  replay();
  return *place;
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
  Round round = *now_;
  const std::vector<Card>& cards = now_->state().now.cards;
  for (int player = static_cast<int>(cards.size()); player-- > 0;) {
    if (!same_name(cards[player].golfer.name, name)) continue;
    if (round.state().now.cards.size() == 1) return false;
    round.act(RemovePlayer{player});
  }
  start_ = std::make_shared<const Round>(std::move(round));
  events_.clear();
  replay();
  return true;
}

bool RoundLog::ends_with_correction() const {
  const auto* action = events_.empty() ? nullptr : std::get_if<RoundAction>(&events_.back());
  return action != nullptr && std::holds_alternative<CorrectScore>(*action);
}

std::optional<SuspectStroke> RoundLog::recent_suspect() const {
  for (int back = static_cast<int>(std::min<std::size_t>(3, events_.size())); back > 0; --back) {
    const auto* stroke = std::get_if<Stroke>(&events_[events_.size() - back]);
    if (stroke != nullptr && !stroke->suspicion.empty()) return SuspectStroke{stroke->shot_id, stroke->suspicion, back};
  }
  return std::nullopt;
}

}  // namespace loftwire::golf
