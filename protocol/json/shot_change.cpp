#include "protocol/json/shot_change.hpp"

#include <nlohmann/json.hpp>

#include "formats/json/equipment.hpp"
#include "protocol/json/players.hpp"

namespace loftwire::protocol {

golf::ShotChange read_shot_change(const Json& body) {
  golf::ShotChange change;
  golf::ShotLabels given;
  JsonBinder binder;
  add_player_name(binder, "player", given.player);
  formats::add_club_or_null(binder, "club", change.club);
  formats::add_label(binder, "club_label", given.equipment.club.label);
  formats::add_label(binder, "ball_label", given.equipment.ball_label);
  formats::add_tags(binder, "tags", given.equipment.tags);
  formats::add_tags(binder, "add_tags", change.add_tags);
  formats::add_tags(binder, "remove_tags", change.remove_tags);
  binder.flag("excluded", given.excluded).read(body);

  change.names_club = body.contains("club");
  if (body.contains("player")) change.player = given.player;
  if (body.contains("club_label")) change.club_label = given.equipment.club.label;
  if (body.contains("ball_label")) change.ball_label = given.equipment.ball_label;
  if (body.contains("tags")) change.tags = given.equipment.tags;
  if (body.contains("excluded")) change.excluded = given.excluded;
  return change;
}

}  // namespace loftwire::protocol
