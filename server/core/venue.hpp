#pragma once

#include <string>
#include <vector>

#include "config/settings.hpp"
#include "golf/bay.hpp"
#include "server/core/bay_registry.hpp"
#include "server/core/metrics.hpp"
#include "server/core/shot_queue.hpp"
#include "server/store/shot_ids.hpp"
#include "server/store/store_writer.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

/// Where a shot came from.
struct Source {
  ShotSource kind = ShotSource::api;
  std::string device;
  std::string raw;
  // For this shot, each in place of the bay's.
  std::optional<golf::Club> club;
  std::optional<std::string> player;
  std::optional<double> aim_deg;
};

/// The one way that a shot takes through the bays, whatever its source.
class Venue {
 public:
  /// `store` is read here, and from then on written only through the store writer.
  Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
        StoreWriter& store_writer, ShotIds& ids);

  BayRegistry& bay_registry() { return bay_registry_; }
  std::vector<const golf::Bay*> bays() const { return bay_registry_.bays(); }

  /// Sources ask it for room before they take a shot.
  ShotQueue& queue() { return queue_; }
  StoreWriter& store_writer() { return store_writer_; }

  /// In a round or a game, what comes next in a bay depends on its last shot, and so waits until that has been flown.
  bool awaits_flight(const std::string& id);

  /// Starts a shot on its way to the displays and to the store, neither of which waits for the other.
  StoreWriter::Ticket play(const std::string& id, const golf::Strike& strike, Source source,
                           ShotQueue::Deliver then = {});
  /// Shows a shot again in a bay, under a new id. It does not become the bay's last.
  void replay(const std::string& id, golf::Shot shot, ShotQueue::Deliver then);
  void refuse(const std::string& id, const std::string& reason);
  /// Marks a shot that has been shown as a likely misreading.
  void mark_suspect(const std::string& id, golf::ShotId shot, const std::string& reason);
  /// Gives club data to the bay's last shot, unless that was refused.
  void add_club_data(const std::string& id, const golf::ClubData& data);

 private:
  void show(const std::shared_ptr<const Flight>& flight);

  EventLoop& loop_;
  FanOut& fan_out_;
  StoreWriter& store_writer_;
  ShotIds& ids_;
  BayRegistry bay_registry_;
  ShotQueue queue_;
};

}  // namespace loftwire::server
