#pragma once

#include <functional>
#include <memory>
#include <string>

#include "config/settings.hpp"
#include "protocol/stream/outbox.hpp"
#include "protocol/stream/subscription.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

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

  /// What is sent in one turn of the loop leaves in one write.
  void send(const protocol::stream::Message& message);
  bool takes_positions() const { return outbox_.takes_positions(); }

  /// Writes what the connection will take. Call it whenever the connection drains.
  void flush();
  /// Calls `close` once all that was sent has been handed to the connection.
  void finish(std::function<void()> close);

  protocol::stream::Subscription subscription;

 private:
  void write_batch();
  void disconnect(const std::string& reason);

  EventLoop& loop_;
  Connection& connection_;
  Framing framing_;
  const config::StreamSettings& limits_;
  protocol::stream::Outbox outbox_;
  Timer stall_;
  std::function<void()> close_;
  bool flush_posted_ = false;
  bool stalled_ = false;
  bool disconnected_ = false;
};

}  // namespace loftwire::server
