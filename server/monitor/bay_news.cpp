#include "server/monitor/bay_news.hpp"

#include "golf/round/round.hpp"

namespace loftwire::server {
namespace {

std::optional<golf::Turn> turn_in(const golf::Bay& bay) { return bay.round ? bay.round->turn() : std::nullopt; }

}  // namespace

protocol::monitor::PlayerInfo player_info(const golf::Bay& bay) {
  const std::optional<golf::Turn> turn = turn_in(bay);
  return {.hand = bay.setup.hand,
          .club = bay.setup.club,
          .distance_m = bay.setup.target_m,
          .name = bay.setup.player,
          .ball = turn ? turn->pos : physics::Vec3{}};
}

physics::Point target_of(const golf::Bay& bay) {
  const std::optional<golf::Turn> turn = turn_in(bay);
  return turn ? physics::Point{turn->pin.x, turn->pin.z} : bay.setup.target_m * physics::heading(bay.setup.aim_deg);
}

protocol::monitor::PlayedShot played_shot(const Flight& flight, physics::Point target) {
  const golf::Shot& shot = flight.shot;
  const physics::Point rest = golf::resting_place(flight.trajectory.outcome());
  const physics::Point travelled = rest - physics::Point{shot.stance.x, shot.stance.z};
  return {.strike = shot.strike,
          .club = shot.club.value_or(golf::Club::dr),
          .outcome = flight.trajectory.outcome(),
          .rest_offline_m = inner(travelled, physics::heading(shot.stance.aim_deg + 90)),
          .to_target_m = distance(rest, target)};
}

}  // namespace loftwire::server
