#include "server/core/player_choices.hpp"

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"

namespace loftwire::server {

golf::SetupChanges with_consequences(const golf::SetupChanges& changes, const golf::Bay& bay,
                                     const std::string& own_player, const PlayerRegistry& players) {
  const golf::BaySetup& given = changes.values();
  golf::SetupChanges all;
  if (changes.has("player") && !same_name(given.player, own_player)) {
    all = {{}, {"club_label", "ball_label", "tags"}};
    const std::shared_ptr<const golf::PlayerSummary> known = players.find(given.player);
    if (known && known->hand()) all.merge({{.hand = *known->hand()}, {"hand"}});
  }
  all.merge(changes);
  if (!changes.has("club_label") || given.club_label.empty()) return all;

  golf::BaySetup next = bay.round || bay.drill ? bay.setup : changes.applied_to(bay.setup);
  players.attach_profile(next);
  const golf::OwnClub* club = golf::club_labelled(next.own_clubs(), given.club_label);
  if (club == nullptr) {
    throw InputError(fmt::format("club_label: the player's bag has no club \"{}\"", printable(given.club_label)));
  }
  all.merge({{.club = club->kind, .club_label = club->details.label}, {"club", "club_label"}});
  return all;
}

}  // namespace loftwire::server
