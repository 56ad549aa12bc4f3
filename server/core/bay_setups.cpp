#include "server/core/bay_setups.hpp"

#include <algorithm>
#include <utility>

#include "base/names.hpp"

namespace loftwire::server {

BaySetups::BaySetups(const config::Settings& settings, Storage& storage,
                     std::map<std::string, golf::SetupChanges> saved)
    : settings_(settings), storage_(storage), changes_(std::move(saved)) {
  for (const auto& [id, changes] : changes_) {
    if (id != venue_id) closed_.push_back(id);
  }
  follow_settings();
}

void BaySetups::follow_settings() {
  balls_ = config::balls_beside(settings_.conditions.ball);
  for (auto& [id, changes] : changes_) find_ball_again(changes);
  venue_conditions_ = changes_of(venue_id).applied_to({.conditions = settings_.conditions}).conditions;
}

/// A ball is chosen by its name, which new settings may give to another profile, or to none.
void BaySetups::find_ball_again(golf::SetupChanges& changes) const {
  if (!changes.has("ball.profile")) return;
  const std::string name = changes.take({"ball.profile"}).applied_to({}).conditions.ball->name;
  const auto ball = std::ranges::find(balls_, name, &physics::BallProfile::name);
  if (ball != balls_.end()) changes.merge({{.conditions = {.ball = *ball}}, {"ball.profile"}});
}

golf::BaySetup BaySetups::of(const golf::NamedBay& bay) const {
  return changes_of(bay.id).applied_to(before_own_changes(bay));
}

void BaySetups::change(const golf::NamedBay& bay, const golf::SetupChanges& changes) {
  golf::SetupChanges all = changes_of(bay.id);
  all.merge(changes);
  all.drop_same_as(before_own_changes(bay));
  save(bay.id, all);
}

void BaySetups::change_venue(const golf::SetupChanges& changes, bool reset) {
  const std::vector<std::string> overruled = reset ? golf::condition_keys : changes.keys();
  for (auto [id, own] : std::map(changes_)) {
    if (!own.take(overruled).empty()) save(id, own);
  }
  std::erase_if(closed_, [this](const std::string& id) { return !changes_.contains(id); });

  const golf::BaySetup from_settings{.conditions = settings_.conditions};
  golf::SetupChanges venue = changes_of(venue_id);
  venue.merge(changes);
  venue.drop_same_as(from_settings);
  save(venue_id, venue);
  venue_conditions_ = venue.applied_to(from_settings).conditions;
}

void BaySetups::replace_player(const golf::NamedBay& bay, const std::string& name) {
  using Keys = std::vector<std::string>;
  change(bay, {{.player = name}, name.empty() ? Keys{"player", "club_label", "ball_label", "tags"} : Keys{"player"}});
}

void BaySetups::replace_player_of_closed_bays(std::string_view from, const std::string& to) {
  for (const std::string& id : closed_) {
    if (same_name(of({id}).player, from)) replace_player({id}, to);
  }
  std::erase_if(closed_, [this](const std::string& id) { return !changes_.contains(id); });
}

void BaySetups::on_closed(const std::string& id) {
  if (!changes_.contains(id)) return;
  closed_.push_back(id);
  for (; std::cmp_greater(closed_.size(), settings_.bays.max); closed_.pop_front()) save(closed_.front(), {});
}

void BaySetups::on_opened(const std::string& id) {
  if (changes_.contains(id)) closed_.remove(id);
}

golf::BaySetup BaySetups::before_own_changes(const golf::NamedBay& bay) const {
  return {.player = bay.player, .hand = bay.hand, .bag = settings_.bag, .conditions = venue_conditions_};
}

golf::SetupChanges BaySetups::changes_of(const std::string& id) const {
  const auto found = changes_.find(id);
  return found == changes_.end() ? golf::SetupChanges() : found->second;
}

void BaySetups::save(const std::string& id, const golf::SetupChanges& changes) {
  if (changes.empty()) {
    changes_.erase(id);
  } else {
    changes_[id] = changes;
  }
  storage_.save_setup(id, changes);
}

}  // namespace loftwire::server
