#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/core/setups.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

/// A launch monitor, as its bay sees it.
class BayMonitor {
 public:
  virtual ~BayMonitor() = default;
  virtual const golf::MonitorStatus& status() const = 0;
  virtual void on_setup(const golf::BaySetup& setup) = 0;
  /// The rules that give monitors their bays may have changed.
  virtual void on_new_plan() = 0;
};

/// What rules a bay while it plays a round or a game.
class Referee {
 public:
  virtual ~Referee() = default;
  /// Fits a new shot to the state of play, before it is flown or saved.
  virtual void prepare(golf::Shot& shot) = 0;
  /// Hears of each flight in the bay, once displays have it. Some were hit before it took charge.
  virtual void on_flight(const Flight& flight) = 0;
};

/// Which bays are open, and which monitors are in each. It tells displays of every change.
///
/// The bays of the settings stay. Any other opens for a monitor, and closes once it has gone unused for
/// `bays.expire_minutes`, or sooner if a newcomer needs its place. A bay in a round or a game stays.
class BayRegistry {
 public:
  struct Entry {
    golf::Bay bay;
    golf::NamedBay named;  ///< Only its id, unless the settings name it.
    std::vector<BayMonitor*> monitors;
    Referee* referee = nullptr;
    std::deque<Clock::time_point> arrivals;  ///< Of its shots that are with the workers, oldest first.
    Clock::time_point used_until;            ///< In the future while a ball moves.
    golf::ShotId awaits_club_data = 0;
    bool listed = false;   ///< The settings open it.
    bool retired = false;  ///< New settings have left it empty, so it closes as soon as it can.

    void use_until(Clock::time_point time) { used_until = std::max(used_until, time); }
  };

  BayRegistry(EventLoop& loop, FanOut& fan_out, const config::Settings& settings, Store& store,
              StoreWriter& store_writer);

  const Setups& setups() const { return setups_; }
  const golf::Bay* find(const std::string& id) const;
  std::vector<const golf::Bay*> bays() const;
  Entry& at(const std::string& id) { return bays_.at(id); }
  /// Opens it if need be, even past `bays.max`.
  Entry& open(const std::string& id);
  /// Null frees the bay.
  void set_referee(const std::string& id, Referee* referee);

  /// From connecting to closing, in a bay or not, a monitor hears of new plans.
  void enrol(BayMonitor& monitor) { monitors_.insert(&monitor); }
  void withdraw(BayMonitor& monitor) { monitors_.erase(&monitor); }
  /// Puts a monitor in a bay, which is opened if need be. False if `bays.max` are open and none can make way.
  bool attach(const std::string& id, BayMonitor& monitor);
  void detach(const std::string& id, BayMonitor& monitor);
  /// Tells displays if the status of the bay's monitors has changed.
  void refresh_monitors(const std::string& id);

  /// Each tells the bays' displays and monitors at once.
  void change_setup(const std::string& id, golf::BaySetup setup);
  void change_all(const Json& body);
  /// Call it when the settings have changed. No monitor loses its connection, even past `bays.max`.
  void follow_settings();

 private:
  using Entries = std::map<std::string, Entry>;

  void open_listed();
  void refresh_setup(Entry& entry);
  void tell_of_setup(const Entry& entry);
  bool may_close(const Entry& entry) const;
  bool make_room();
  void expire_soon();
  void expire();
  Entries::iterator close(Entries::iterator place);

  FanOut& fan_out_;
  const config::Settings& settings_;
  Setups setups_;
  Entries bays_;
  std::set<BayMonitor*> monitors_;
  Timer expiry_;
  bool expiry_set_ = false;
  bool moving_monitors_ = false;
};

}  // namespace loftwire::server
