#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/balls.hpp"
#include "config/settings.hpp"
#include "play/bay.hpp"
#include "server/store/journal.hpp"
#include "server/store/shot_ids.hpp"
#include "server/stream/fan_out.hpp"
#include "server/venue/shot_queue.hpp"

namespace loftwire::server {

/// A launch monitor, as its bay sees it.
class BayMonitor {
 public:
  virtual ~BayMonitor() = default;
  virtual const play::MonitorStatus& status() const = 0;
  virtual void on_setup(const play::BaySetup& setup) = 0;
};

/// Counts since the server started.
struct Tally {
  std::int64_t shots = 0;
  std::int64_t refusals = 0;
};

/// Where a shot came from.
struct Source {
  std::string kind;
  std::string device;
  std::string raw;
};

/// The bays, and the one way that a shot takes through them, whatever its source.
class Venue {
 public:
  /// `store` is read here, and from then on written only through the journal.
  Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
        Journal& journal, ShotIds& ids);

  const play::Bay* find(const std::string& id) const;
  std::vector<const play::Bay*> bays() const;
  /// How a bay is set up before anyone changes it.
  play::BaySetup default_setup() const { return {.conditions = settings_.conditions}; }

  /// Puts a monitor in a bay, which is made if need be. False if that would pass `bays.max`.
  bool attach(const std::string& id, BayMonitor& monitor);
  void detach(const std::string& id, BayMonitor& monitor);
  /// Tells displays if the status of the bay's monitors has changed.
  void refresh_monitors(const std::string& id);

  /// Tells the bay's displays and monitors at once.
  void change_setup(const std::string& id, play::BaySetup setup);

  /// Sources ask it for room before they take a shot.
  ShotQueue& queue() { return queue_; }
  Journal& journal() { return journal_; }
  /// The shipped balls, and the one of the settings.
  const std::vector<config::Ball>& balls() const { return balls_; }

  /// Starts a shot on its way to the displays and to the store, neither of which waits for the other.
  Journal::Ticket play(const std::string& id, const play::Strike& strike, Source source, ShotQueue::Deliver then = {});
  /// Shows a shot again in a bay, under a new id. It does not become the bay's last.
  void replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then);
  void refuse(const std::string& id, const std::string& reason);
  /// Gives club data to the bay's last shot, unless that was refused.
  void add_club_data(const std::string& id, const play::ClubData& data);

  const Tally& tally() const { return tally_; }

 private:
  struct Entry {
    play::Bay bay;
    play::BaySetup from_settings;  ///< Only changes to this are saved, so new settings still apply to the rest.
    std::vector<BayMonitor*> monitors;
    play::ShotId awaits_club_data = 0;
  };

  Entry& open(const play::NamedBay& named);
  void show(const std::shared_ptr<const Flight>& flight);

  EventLoop& loop_;
  FanOut& fan_out_;
  const config::Settings& settings_;
  Journal& journal_;
  ShotIds& ids_;
  std::vector<config::Ball> balls_;
  ShotQueue queue_;
  std::map<std::string, Entry> bays_;
  std::map<std::string, std::string> saved_changes_;  ///< Of bays that have not been opened yet.
  Tally tally_;
};

}  // namespace loftwire::server
