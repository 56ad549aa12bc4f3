#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/settings.hpp"
#include "play/bay.hpp"
#include "server/shot_queue.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

/// A launch monitor, as its bay sees it.
class BayMonitor {
 public:
  virtual ~BayMonitor() = default;
  virtual const play::MonitorStatus& status() const = 0;
  virtual void on_setup(const play::BaySetup& setup) = 0;
};

/// The bays, and the one way that a shot takes through them, whatever its source.
class Venue {
 public:
  Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings);

  const play::Bay* find(const std::string& id) const;
  std::vector<const play::Bay*> bays() const;
  /// How a bay is set up before anyone changes it.
  play::BaySetup default_setup() const { return {.conditions = settings_.conditions}; }

  /// Puts a monitor in a bay, which is made if need be. False if that would pass `bays.max`.
  bool attach(const std::string& id, BayMonitor& monitor);
  void detach(const std::string& id, BayMonitor& monitor);
  /// Tells displays if the status of the bay's monitors has changed.
  void refresh_monitors(const std::string& id);

  /// Sources ask it for room before they take a shot.
  ShotQueue& queue() { return queue_; }
  play::ShotId play(const std::string& id, const play::Strike& strike, const std::string& device);
  void refuse(const std::string& id, const std::string& reason);
  /// Gives club data to the bay's last shot, unless that was refused.
  void add_club_data(const std::string& id, const play::ClubData& data);

 private:
  struct Entry {
    play::Bay bay;
    std::vector<BayMonitor*> monitors;
    play::ShotId awaits_club_data = 0;
  };

  Entry& open(const std::string& id);
  void show(const std::shared_ptr<const Flight>& flight);

  EventLoop& loop_;
  FanOut& fan_out_;
  const config::Settings& settings_;
  ShotQueue queue_;
  std::map<std::string, Entry> bays_;
  play::ShotId last_shot_id_ = 0;
};

}  // namespace loftwire::server
