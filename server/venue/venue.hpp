#pragma once

#include <string>
#include <vector>

#include "config/settings.hpp"
#include "play/bay.hpp"
#include "server/metrics.hpp"
#include "server/store/journal.hpp"
#include "server/store/shot_ids.hpp"
#include "server/stream/fan_out.hpp"
#include "server/venue/roster.hpp"
#include "server/venue/shot_queue.hpp"

namespace loftwire::server {

/// Where a shot came from.
struct Source {
  ShotSource kind = ShotSource::api;
  std::string device;
  std::string raw;
  // For this shot, each in place of the bay's.
  std::optional<play::Club> club;
  std::optional<std::string> player;
  std::optional<double> aim_deg;
};

/// The one way that a shot takes through the bays, whatever its source.
class Venue {
 public:
  /// `store` is read here, and from then on written only through the journal.
  Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
        Journal& journal, ShotIds& ids);

  Roster& roster() { return roster_; }
  std::vector<const play::Bay*> bays() const { return roster_.bays(); }

  /// Sources ask it for room before they take a shot.
  ShotQueue& queue() { return queue_; }
  Journal& journal() { return journal_; }

  /// In a round or a game, what comes next in a bay depends on its last shot, and so waits until that has been flown.
  bool awaits_flight(const std::string& id);

  /// Starts a shot on its way to the displays and to the store, neither of which waits for the other.
  Journal::Ticket play(const std::string& id, const play::Strike& strike, Source source, ShotQueue::Deliver then = {});
  /// Shows a shot again in a bay, under a new id. It does not become the bay's last.
  void replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then);
  void refuse(const std::string& id, const std::string& reason);
  /// Marks a shot that has been shown as a likely misreading.
  void mark_suspect(const std::string& id, play::ShotId shot, const std::string& reason);
  /// Gives club data to the bay's last shot, unless that was refused.
  void add_club_data(const std::string& id, const play::ClubData& data);

 private:
  void show(const std::shared_ptr<const Flight>& flight);

  EventLoop& loop_;
  FanOut& fan_out_;
  Journal& journal_;
  ShotIds& ids_;
  Roster roster_;
  ShotQueue queue_;
};

}  // namespace loftwire::server
