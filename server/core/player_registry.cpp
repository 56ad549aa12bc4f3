#include "server/core/player_registry.hpp"

#include "base/names.hpp"

namespace loftwire::server {

void PlayerRegistry::replace_all(const std::vector<golf::PlayerSummary>& players) {
  by_folded_name_.clear();
  for (const golf::PlayerSummary& each : players) {
    by_folded_name_[folded_name(each.player.name)] = std::make_shared<const golf::PlayerSummary>(each);
  }
}

void PlayerRegistry::note_shot(const golf::Shot& shot) {
  if (shot.player.empty()) return;
  const std::shared_ptr<const golf::PlayerSummary> known = find(shot.player);
  if (known ? known->last_hand == shot.hand : by_folded_name_.size() >= max_known) return;
  by_folded_name_[folded_name(shot.player)] = std::make_shared<const golf::PlayerSummary>(
      golf::PlayerSummary{known ? known->player : golf::Player{shot.player}, shot.hand});
}

std::shared_ptr<const golf::PlayerSummary> PlayerRegistry::find(std::string_view name) const {
  const auto found = by_folded_name_.find(folded_name(name));
  return found == by_folded_name_.end() ? nullptr : found->second;
}

void PlayerRegistry::attach_profile(golf::BaySetup& setup) const {
  const std::shared_ptr<const golf::PlayerSummary> known = find(setup.player);
  setup.profile = known ? std::shared_ptr<const golf::Player>(known, &known->player) : nullptr;
  if (known) setup.player = known->player.name;
}

void PlayerRegistry::fill_in(golf::Golfer& golfer, bool names_hand) const {
  const std::shared_ptr<const golf::PlayerSummary> known = find(golfer.name);
  if (!known) return;
  golfer.name = known->player.name;
  if (!names_hand) golfer.hand = known->hand().value_or(golfer.hand);
  if (golfer.tee.empty()) golfer.tee = known->player.tee;
}

}  // namespace loftwire::server
