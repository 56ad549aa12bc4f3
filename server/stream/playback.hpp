#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "protocol/stream/timeline.hpp"
#include "server/core/flight.hpp"
#include "server/stream/subscriber.hpp"

namespace loftwire::server {

protocol::stream::Message summary_of(const Flight& flight);

/// The message for one step of a flight. A position that none of the displays would take is only counted as dropped.
std::optional<protocol::stream::Message> message_of_step(const Flight& flight,
                                                         const protocol::stream::Timeline::Step& step,
                                                         const std::vector<std::shared_ptr<Subscriber>>& subscribers);

/// One flight's positions, events and summary, on their way to the `live` displays that share a rate.
class Playback {
 public:
  Playback(std::shared_ptr<const Flight> flight, double rate_hz, Clock::time_point start);

  void add(Subscriber& subscriber) { audience_.push_back(subscriber.weak_from_this()); }

  const std::string& bay() const { return flight_->shot.bay; }
  bool done() const { return done_; }
  Clock::time_point next_due() const { return start_ + seconds(timeline_.next_time()); }

  /// Sends all that is due by `now`, and after the last step the summary.
  void play_until(Clock::time_point now);
  void play_to_end() { play_until(Clock::time_point::max()); }
  void skip_positions() { timeline_.skip_positions(); }

 private:
  std::shared_ptr<const Flight> flight_;
  Clock::time_point start_;
  protocol::stream::Timeline timeline_;
  std::vector<std::weak_ptr<Subscriber>> audience_;
  bool done_ = false;
};

}  // namespace loftwire::server
