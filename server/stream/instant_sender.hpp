#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/net/event_loop.hpp"
#include "server/stream/playback.hpp"

namespace loftwire::server {

/// One flight on its way to `instant` displays that share a rate and wait for the same earlier playback, if any.
struct InstantPlayback {
  std::shared_ptr<const Flight> flight;
  protocol::stream::Timeline timeline;
  std::vector<std::weak_ptr<Subscriber>> audience;
  std::size_t positions = 0;                                ///< How many it sends in all, counting each display's.
  std::vector<std::unique_ptr<InstantPlayback>> followers;  ///< The playbacks that may start when this one has ended.
};

/// Sends whole flights to `instant` displays as fast as it can, but for only one slice of each turn of the loop, so
/// that the rest of the server is never held up. Bays take slices in rotation.
///
/// A playback holds a place in each of its displays' order of messages until its summary is sent.
class InstantSender {
 public:
  static constexpr std::chrono::milliseconds slice{1};
  /// The most displays that share one playback. A slice can end only between steps, so a step must be short.
  static constexpr std::size_t max_audience = 64;
  /// Past either limit, a display's oldest flight loses its remaining positions to make way for a new one. The first
  /// covers a monitor's burst of 100 shots, and the second one drive to 200 displays at the highest rate.
  static constexpr std::size_t max_flights_per_display = 256;
  static constexpr std::size_t max_waiting_positions = 1'000'000;

  explicit InstantSender(EventLoop& loop) : loop_(loop) {}

  /// Starts at once, unless this turn of the loop has had its slice.
  void start(const std::shared_ptr<const Flight>& flight, const std::vector<Subscriber*>& subscribers);
  /// Sends all that waits now, and from now on each flight whole.
  void hurry();

 private:
  bool is_far_behind(const Subscriber& subscriber) const;
  void run_slice();
  void send_until(Clock::time_point deadline);
  void play(InstantPlayback& playback, Clock::time_point deadline);
  void remove(InstantPlayback& playback);

  EventLoop& loop_;
  /// By bay and oldest first, the playbacks that wait for no other.
  std::map<std::string, std::deque<std::unique_ptr<InstantPlayback>>> ready_;
  std::string last_bay_;  ///< The bay that was served last.
  std::size_t waiting_positions_ = 0;
  bool slice_spent_ = false;
  bool hurrying_ = false;
};

}  // namespace loftwire::server
