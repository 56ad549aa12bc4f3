#pragma once

#include "server/core/bay_commands.hpp"
#include "server/core/booking_commands.hpp"
#include "server/core/drill_commands.hpp"
#include "server/core/game_commands.hpp"
#include "server/core/player_commands.hpp"
#include "server/core/round_commands.hpp"

namespace loftwire::server {

/// The bays, what is played in them, and the way of a shot. It knows nothing of sockets, SQL or any wire format: it is
/// given a thread, workers and a store, and says what happens to an EventSink.
struct Core {
  /// Takes up what `storage` has saved. A reload may change `settings`, on the I/O thread.
  Core(const config::Settings& settings, Scheduler& scheduler, Workers& workers, Storage& storage, EventSink& events)
      : Core(settings, scheduler, workers, storage, events, storage.load_state()) {}
  Core(const Core&) = delete;
  Core& operator=(const Core&) = delete;

  PlayerRegistry players;
  BaySetups setups;
  Tenancies tenancies;
  BayRegistry bays;
  Privacy privacy;
  ActivityRegistry activities;
  ShotPipeline pipeline;
  BayCommands bay_commands;
  RoundCommands round_commands;
  GameCommands game_commands;
  DrillCommands drill_commands;
  PlayerCommands player_commands;
  BookingCommands booking_commands;

 private:
  Core(const config::Settings& settings, Scheduler& scheduler, Workers& workers, Storage& storage, EventSink& events,
       const SavedState& saved);
};

}  // namespace loftwire::server
