#include "server/core/core.hpp"

namespace loftwire::server {

Core::Core(const config::Settings& settings, Scheduler& scheduler, Workers& workers, Storage& storage,
           EventSink& events, const SavedState& saved)
    : setups(settings, storage, saved.setups),
      bays(settings, scheduler, events, setups),
      activities(bays, storage, events, saved),
      pipeline(scheduler, workers, storage, events, bays, activities, settings.max_queued_shots),
      bay_commands(scheduler, workers, storage, bays, pipeline),
      round_commands(storage, bays, activities, pipeline),
      game_commands(settings, storage, setups, bays, activities, pipeline) {
  bays.follow_settings();
  for (const golf::Bay* bay : bays.all()) bays.last_shot(bay->id) = storage.load_last_shot(bay->id);
}

}  // namespace loftwire::server
