#include "golf/shot_change.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/names.hpp"

namespace loftwire::golf {

ShotLabels ShotChange::applied_to(ShotLabels shot, const std::vector<OwnClub>& old_bag,
                                  const std::vector<OwnClub>& new_bag) const {
  Equipment& equipment = shot.equipment;
  const bool moves = player && !same_name(*player, shot.player);
  const bool changes_kind = names_club && club != shot.club;
  // A shot that is moved was not hit with its old player's own club.
  const bool from_old_bag = shot.club && std::ranges::count(old_bag, OwnClub{*shot.club, equipment.club}) > 0;
  if (changes_kind || (moves && from_old_bag)) equipment.club = {};
  if (names_club) shot.club = club;
  if (club_label && *club_label != equipment.club.label) equipment.club = {*club_label};
  if (club_label ? !club_label->empty() : moves || changes_kind) fit_to_bag(new_bag, shot.club, equipment.club);

  shot.player = player.value_or(shot.player);
  shot.excluded = excluded.value_or(shot.excluded);
  equipment.ball_label = ball_label.value_or(equipment.ball_label);
  equipment.tags = tags.value_or(equipment.tags);
  std::erase_if(equipment.tags, [this](const std::string& tag) { return has_tag(remove_tags, tag); });
  for (const std::string& tag : add_tags) {
    if (!add_tag(equipment.tags, tag)) throw InputError("a shot may have up to " + std::to_string(max_tags) + " tags");
  }
  return shot;
}

}  // namespace loftwire::golf
