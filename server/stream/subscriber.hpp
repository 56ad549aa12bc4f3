#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "config/settings.hpp"
#include "protocol/stream/outbox.hpp"
#include "protocol/stream/subscription.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

struct InstantPlayback;

/// The sending half of a stream client, on any transport: its subscription and its bounded queue.
/// A slow display first loses positions, and is then disconnected. It never holds up another.
class Subscriber : public std::enable_shared_from_this<Subscriber> {
 public:
  /// What the transport puts around each message.
  struct Framing {
    void (*append_head)(std::size_t message_bytes, std::string& wire);
    std::string_view tail;
  };

  Subscriber(EventLoop& loop, Connection& connection, Framing framing, const config::StreamSettings& limits);

  /// Queues a message behind every playback that holds a place. What is queued in one turn of the loop leaves in one
  /// write.
  void send(const protocol::stream::Message& message);
  bool takes_positions() const { return outbox_.takes_positions(); }

  /// Holds a place in the order of messages for a playback whose messages are not made yet.
  void hold_place(InstantPlayback& playback) { places_.push_back({&playback, {}}); }
  /// Queues a message of the playback that holds the first place.
  void send_in_first_place(const protocol::stream::Message& message) { enqueue(message); }
  /// Gives up the first place, and queues the messages that waited behind it.
  void release_first_place();
  /// The playbacks that hold the first and the last place. Both are null if none is held.
  InstantPlayback* first_playback() const { return places_.empty() ? nullptr : places_.front().playback; }
  InstantPlayback* last_playback() const { return places_.empty() ? nullptr : places_.back().playback; }
  std::size_t places_held() const { return places_.size(); }
  /// Whether the messages that wait behind places fill half of `stream.max_queue_kb`. Filling all of it disconnects.
  bool much_waits() const { return waiting_bytes_ > max_bytes() / 2; }

  /// Writes what the connection will take. Call it whenever the connection drains.
  void flush();
  /// Calls `close` once all that was sent has been handed to the connection.
  void finish(std::function<void()> close);

  protocol::stream::Subscription subscription;

 private:
  struct Place {
    InstantPlayback* playback;
    std::vector<protocol::stream::Message> behind;  ///< What was sent after this place was taken, and before the next.
  };

  std::size_t max_bytes() const { return static_cast<std::size_t>(limits_.max_queue_kb) * 1024; }
  void enqueue(const protocol::stream::Message& message);
  void disconnect_for_overflow();
  void write_batch();
  void disconnect(const std::string& reason);

  EventLoop& loop_;
  Connection& connection_;
  Framing framing_;
  const config::StreamSettings& limits_;
  protocol::stream::Outbox outbox_;
  std::deque<Place> places_;
  std::size_t waiting_bytes_ = 0;  ///< Of the messages behind all places.
  Timer stall_;
  std::function<void()> close_;
  bool flush_posted_ = false;
  bool stalled_ = false;
  bool disconnected_ = false;
};

}  // namespace loftwire::server
