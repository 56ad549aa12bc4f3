#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "golf/bay.hpp"
#include "server/core/events.hpp"
#include "server/core/player_registry.hpp"
#include "server/core/storage.hpp"

namespace loftwire::server {

/// What an activity needs in order to make a change known.
struct ActivityContext {
  Storage& storage;
  EventSink& events;
  const PlayerRegistry& players;
  /// Works a bay's setup out again, and tells its displays and monitors.
  /// It does nothing unless the bay has this activity.
  std::function<void(const std::string& bay, golf::ActivityId activity)> refresh_bay;
};

/// How firmly an activity keeps a bay open while it has no monitor.
enum class BayHold {
  none,
  until_needed,  ///< It never expires, but makes way for a new monitor if no other bay can.
  always,
};

/// A round, a game or a drill. It lays an overlay over the setups of its bays and never writes to them, so ending it
/// leaves nothing to undo. It saves and announces each of its own changes.
class Activity {
 public:
  /// Rules on a flight. It runs on a worker, and so holds only what is immutable.
  using Judge = std::function<golf::Stroke(const golf::Shot&, const physics::Trajectory&)>;

  virtual ~Activity() = default;

  virtual golf::ActivityId id() const = 0;
  /// Turns a bay that has its owner's setup into what it shows and plays now.
  virtual void overlay(golf::Bay& bay) const = 0;
  /// Takes out of a player's changes those that are for this activity alone, such as the aim of the next stroke.
  virtual void take_choices(const std::string& bay, golf::SetupChanges& changes) = 0;
  virtual BayHold hold() const = 0;

  /// Fits a new shot to the state of play. The judge that it returns may be empty.
  virtual Judge prepare(golf::Shot& shot) const = 0;
  /// Counts a shot that it prepared.
  virtual void record(const Flight& flight) = 0;
  virtual void mark_suspect(golf::ShotId shot, const std::string& reason) = 0;
};

/// Tracks how much of an activity's list of events the store has, so that only the rest is sent.
class SavedPrefix {
 public:
  explicit SavedPrefix(std::size_t count) : count_(count) {}

  void changed_from(std::size_t place) { count_ = std::min(count_, place); }
  void saved(std::size_t count) { count_ = count; }

  template <typename Event>
  EventsFrom<Event> rest_of(const std::vector<Event>& events) const {
    return {count_, {events.begin() + static_cast<std::ptrdiff_t>(count_), events.end()}};
  }

 private:
  std::size_t count_;
};

}  // namespace loftwire::server
