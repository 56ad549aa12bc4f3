#pragma once

#include <list>
#include <map>
#include <memory>
#include <string>

#include "server/net/event_loop.hpp"
#include "server/stream/playback.hpp"

namespace loftwire::server {

/// Plays flights out in real time, all from one timer.
class Pacer {
 public:
  /// Past this many playbacks in one bay, the oldest jumps to its end. It covers a monitor's burst of 100 shots.
  static constexpr std::size_t max_per_bay = 256;

  explicit Pacer(EventLoop& loop);

  void start(std::unique_ptr<Playback> playback);
  /// Sends the rest of every flight at once, oldest first, and from now on paces nothing.
  void hurry();

 private:
  struct Entry;
  using Line = std::list<Entry>;
  using Schedule = std::multimap<Clock::time_point, Line::iterator>;
  struct Entry {
    std::unique_ptr<Playback> playback;
    Schedule::iterator scheduled;
  };

  void tick();
  void remove(Line::iterator entry);
  void arm();

  std::map<std::string, Line> bays_;  ///< Oldest first.
  Schedule schedule_;
  Timer timer_;
  bool hurrying_ = false;
};

}  // namespace loftwire::server
