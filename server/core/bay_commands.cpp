#include "server/core/bay_commands.hpp"

#include <utility>

#include "server/core/club_tables.hpp"

namespace loftwire::server {

void BayCommands::change(const Rights& rights, const std::string& bay, const golf::SetupChanges& changes,
                         const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  if (changes.has("player")) privacy_.require_may_name(rights, changes.values().player);
  // It waits for the bay's shots, so that it changes none that was hit before it.
  pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
    bays_.change_setup(bay, changes);
    reply_when_saved(storage_, reply, bays_.at(bay));
  });
}

void BayCommands::change_venue(const Rights& rights, const golf::SetupChanges& changes, bool reset,
                               std::function<void()> done) {
  rights.require_control();
  bays_.change_venue(changes, reset);
  storage_.when_saved(std::move(done), Storage::Wait::for_commit);
}

void BayCommands::play(const Rights& rights, const std::string& bay, const golf::Strike& strike,
                       const FlightReply& reply, bool test) {
  rights.require_control_of(bay);
  pipeline_.submit({.bay = bay, .strike = strike, .source = test ? ShotSource::test : ShotSource::api},
                   {.on_saved = reply.done});
}

void BayCommands::swing(const Rights& rights, const std::string& bay, const golf::Swing& swing,
                        const FlightReply& reply) {
  rights.require_control_of(bay);
  const golf::Bay& here = bays_.at(bay);
  if (swings_waiting_ == max_swings_waiting) throw Error(ErrorKind::busy, "too many swings are waiting; try again");
  ++swings_waiting_;
  const auto hit = refusing_to(
      reply.refuse, [this, rights, bay, club = swing.club, done = reply.done](const physics::Launch& launch) {
        --swings_waiting_;
        bays_.tenancies().require_current(rights);
        pipeline_.submit(
            {.bay = bay, .strike = {launch}, .source = ShotSource::swing, .for_this_shot = {{.club = club}, {"club"}}},
            {.on_saved = done});
      });
  // Finding the launch takes trial flights, which belong on a worker.
  workers_.submit(Workers::Priority::live, [&scheduler = scheduler_, here, swing, hit] {
    const physics::Launch launch = tables_for(here, swing.club == golf::Club::pt)->launch_of(swing);
    scheduler.post([hit, launch] { hit(launch); });
  });
}

void BayCommands::replay(const Rights& rights, const std::string& bay, std::optional<golf::ShotId> shot,
                         const FlightReply& reply) {
  rights.require_control_of(bay);
  const std::optional<golf::Result>& last = bays_.at(bay).last;
  // Every display has been shown the bay's last shot already.
  const HistoryReach reach = shot ? privacy_.reach_of(rights) : HistoryReach{};
  const auto show = [this, bay, reach, done = reply.done](const golf::Shot& earlier) {
    reach.require_shot(earlier.player, earlier.bay);
    pipeline_.submit({.bay = bay, .source = ShotSource::replay, .replay = earlier}, {.on_saved = done});
  };
  if (!shot && !last) throw Error(ErrorKind::not_found, "this bay has no shot to replay");
  if (!shot && golf::has_ground(last->shot)) return show(last->shot);
  storage_.load_shot(shot ? *shot : last->shot.id, /*even_if_deleted=*/!shot,
                     {refusing_to(reply.refuse, show), reply.refuse});
}

void BayCommands::list_clubs(const std::string& bay, std::function<void(const std::vector<golf::ClubRange>&)> then) {
  workers_.submit(Workers::Priority::background,
                  [&scheduler = scheduler_, here = bays_.at(bay), then = std::move(then)] {
                    std::vector<golf::ClubRange> ranges = tables_for(here, /*putting=*/false)->ranges();
                    ranges.back() = tables_for(here, /*putting=*/true)->ranges().back();
                    scheduler.post([then, ranges = std::move(ranges)] { then(ranges); });
                  });
}

}  // namespace loftwire::server
