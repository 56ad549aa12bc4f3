#include "server/core/core.hpp"

namespace loftwire::server {

Core::Core(const config::Settings& settings, Scheduler& scheduler, Workers& workers, Storage& storage,
           EventSink& events, const SavedState& saved)
    : players(saved.players),
      setups(settings, storage, saved.setups),
      tenancies(storage, saved.tenancies),
      bays(settings, scheduler, events, setups, players, tenancies),
      privacy(settings, bays, players),
      activities(bays, players, storage, events, saved),
      pipeline(scheduler, workers, storage, events, bays, activities, settings.max_queued_shots),
      bay_commands(scheduler, workers, storage, bays, privacy, pipeline),
      round_commands(storage, bays, players, privacy, activities, pipeline),
      game_commands(settings, storage, setups, bays, activities, pipeline),
      drill_commands(storage, bays, players, privacy, activities, pipeline),
      player_commands(storage, events, players, setups, bays, privacy, activities, pipeline),
      booking_commands(scheduler, storage, tenancies, bays, activities, pipeline) {
  bays.follow_settings();
  for (const golf::Bay* bay : bays.all()) bays.restore_last_shot(bay->id, storage.load_last_shot(bay->id));
}

}  // namespace loftwire::server
