#pragma once

#include <map>
#include <string>
#include <vector>

#include "config/settings.hpp"
#include "play/bay.hpp"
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

  /// Tells the bay's displays and monitors at once.
  void change_setup(const std::string& id, play::BaySetup setup);

  /// Sources ask it for room before they take a shot.
  ShotQueue& queue() { return queue_; }
  void play(const std::string& id, const play::Strike& strike, const std::string& device, ShotQueue::Deliver then = {});
  /// Shows a shot again in a bay, under a new id. It does not become the bay's last.
  void replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then);
  void refuse(const std::string& id, const std::string& reason);
  /// Gives club data to the bay's last shot, unless that was refused.
  void add_club_data(const std::string& id, const play::ClubData& data);

  /// The latest shots of all bays, newest last.
  const std::deque<play::Result>& recent() const { return recent_; }
  const Tally& tally() const { return tally_; }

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
  std::deque<play::Result> recent_;
  Tally tally_;
  play::ShotId last_shot_id_ = 0;
};

}  // namespace loftwire::server
