#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/core/activity.hpp"
#include "server/core/bay_setups.hpp"
#include "server/core/events.hpp"
#include "server/core/player_registry.hpp"
#include "server/core/recent_players.hpp"
#include "server/core/scheduler.hpp"
#include "server/core/tenancies.hpp"

namespace loftwire::server {

/// A launch monitor, as its bay sees it.
class BayMonitor {
 public:
  virtual ~BayMonitor() = default;
  virtual const golf::MonitorStatus& status() const = 0;
  /// Where it connects from. It is empty for a device that only joins another's bay.
  virtual std::string_view address() const = 0;
  virtual void on_setup(const golf::Bay& bay) = 0;
  /// A shot that it did not send has been played in its bay, and saved.
  virtual void on_other_shot(const Flight& flight) = 0;
  /// The rules that give monitors their bays may have changed.
  virtual void on_new_plan() = 0;
};

/// Which bays are open, which monitors and which activity each has, and so what it shows and plays.
///
/// The bays of the settings stay. Any other opens for a monitor, and closes once it has gone unused for
/// `bays.expire_minutes`, or sooner if a newcomer needs its place. Its activity or a booking may hold it open.
class BayRegistry {
 public:
  /// Hears of bays that come and go.
  class Observer {
   public:
    virtual ~Observer() = default;
    virtual void on_bay_opened(const std::string& id) = 0;
    virtual void on_bay_closed(const std::string& id) = 0;
  };

  /// It has no bays until `follow_settings` is first called.
  BayRegistry(const config::Settings& settings, Scheduler& scheduler, EventSink& events, BaySetups& setups,
              PlayerRegistry& players, const Tenancies& tenancies);
  void set_observer(Observer& observer) { observer_ = &observer; }

  const golf::Bay* find(const std::string& id) const;
  /// Throws Error if it is not open.
  const golf::Bay& at(const std::string& id) const { return entry(id).bay; }
  std::vector<const golf::Bay*> all() const;
  /// Its entry in the settings, or else only its id.
  const golf::NamedBay& named(const std::string& id) const { return entry(id).named; }
  /// What it would play in with no activity.
  golf::BaySetup own_setup(const std::string& id) const;
  /// Null on the free range.
  const std::shared_ptr<Activity>& activity(const std::string& id) const { return entry(id).activity; }

  /// Opens it if need be, even past `bays.max`.
  void open(const std::string& id);
  /// Call it when the settings have changed. No monitor loses its connection, even past `bays.max`.
  void follow_settings();

  /// Each of these four tells the displays and monitors of the bays that it changes.
  void change_setup(const std::string& id, golf::SetupChanges changes);
  void change_venue(const golf::SetupChanges& changes, bool reset);
  /// It tells nobody if the bay has these already.
  void assign(const std::string& id, std::shared_ptr<Activity> activity, std::optional<golf::LeftOut> left_out);
  /// Takes back all that has been chosen in a bay.
  void reset_setup(const std::string& id);
  /// Forgets its last shot and who has been there, and tells nobody.
  void forget_customer(const std::string& id);
  /// Why the bay may play no shot at all, or nothing if it may.
  std::optional<std::string_view> ban_on_shots(const std::string& id) const;
  const Tenancies& tenancies() const { return tenancies_; }
  /// Works the bay's setup out again.
  void refresh(const std::string& id) { refresh(entry(id)); }

  /// Its player, those of its round, and all who have been picked or have hit there within a session's gap.
  /// Setting a bay's player to nobody sends those last away.
  std::vector<std::string> present_players(const std::string& id) const;
  void note_present(const std::string& id, const std::string& player) {
    entry(id).recent.note(player, scheduler_.now());
  }
  /// Gives a bay's player another name, or none if `to` is empty. Its activity is not changed.
  void replace_player(const std::string& id, const std::string& from, const std::string& to);
  /// Call it when the players have changed.
  void follow_players();

  /// From connecting to closing, in a bay or not, a monitor hears of new plans.
  void follow_plans(BayMonitor& monitor) { monitors_.insert(&monitor); }
  void stop_following_plans(BayMonitor& monitor) { monitors_.erase(&monitor); }
  /// Puts a monitor in a bay, which is opened if need be. False if `bays.max` are open and none can make way.
  bool attach(const std::string& id, BayMonitor& monitor);
  void detach(const std::string& id, BayMonitor& monitor);
  /// The open bays whose latest monitor connected from this address, or from any if it is empty.
  std::vector<const golf::Bay*> bays_with_monitor(std::string_view address) const;
  /// Tells displays if the status of the bay's monitors has changed.
  void refresh_monitors(const std::string& id);

  /// A bay stays open from the admission of a shot until its ball has stopped.
  void on_shot_admitted(const std::string& id) { ++entry(id).shots_under_way; }
  void on_shot_flown(const Flight& flight);
  /// `sender` is null unless a monitor sent it. That monitor may have gone since.
  void on_shot_saved(const Flight& flight, const BayMonitor* sender);
  /// For what is learnt about the last shot after it was flown.
  std::optional<golf::Result>& last_shot(const std::string& id) { return entry(id).bay.last; }
  /// For one that the store gave. An earlier customer's is left out.
  void restore_last_shot(const std::string& id, const std::optional<golf::Result>& last);

 private:
  struct Entry {
    golf::Bay bay;
    golf::NamedBay named;
    std::vector<BayMonitor*> monitors;
    std::string monitor_address;  ///< Of the latest, which may have gone.
    std::shared_ptr<Activity> activity;
    RecentPlayers recent;
    int shots_under_way = 0;
    Clock::time_point used_until;  ///< In the future while a ball moves.
    bool listed = false;           ///< The settings open it.
    bool retired = false;          ///< New settings have left it empty, so it closes as soon as it can.

    BayHold hold() const {
      if (bay.tenancy.booked_until) return BayHold::always;
      return activity ? activity->hold() : BayHold::none;
    }
    void use_until(Clock::time_point time) { used_until = std::max(used_until, time); }
  };
  using Entries = std::map<std::string, Entry>;

  const Entry& entry(const std::string& id) const;
  Entry& entry(const std::string& id) { return const_cast<Entry&>(std::as_const(*this).entry(id)); }
  void open_listed();
  void compute(Entry& entry) const;
  void refresh(Entry& entry);
  bool may_close(const Entry& entry, BayHold despite = BayHold::none) const;
  bool make_room();
  void expire_soon();
  void expire();
  Entries::iterator close(Entries::iterator place);

  const config::Settings& settings_;
  Scheduler& scheduler_;
  EventSink& events_;
  BaySetups& setups_;
  PlayerRegistry& players_;
  const Tenancies& tenancies_;
  Observer* observer_ = nullptr;
  Entries bays_;
  std::set<BayMonitor*> monitors_;
  std::unique_ptr<Alarm> expiry_;
  bool expiry_set_ = false;
  bool moving_monitors_ = false;
};

}  // namespace loftwire::server
