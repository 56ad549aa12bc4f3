#pragma once

#include <functional>
#include <memory>
#include <string>

#include "config/settings.hpp"
#include "protocol/stream/outbox.hpp"
#include "protocol/stream/subscription.hpp"
#include "server/net/link.hpp"

namespace loftwire::server {

/// The sending half of a stream client, on any transport: its subscription and its bounded queue.
/// A slow display first loses positions, and is then disconnected. It never holds up another.
class Display : public std::enable_shared_from_this<Display> {
 public:
  /// What the transport puts around each message.
  struct Framing {
    void (*append_head)(std::size_t message_bytes, std::string& wire);
    std::string_view tail;
  };

  Display(EventLoop& loop, Link& link, Framing framing, const config::StreamSettings& limits);

  /// What is sent in one turn of the loop leaves in one write.
  void send(const protocol::stream::Message& message);
  bool takes_positions() const { return outbox_.takes_positions(); }

  /// Writes what the link will take. Call it whenever the link drains.
  void flush();
  /// Calls `close` once all that was sent has been handed to the link.
  void finish(std::function<void()> close);

  protocol::stream::Subscription subscription;

 private:
  void write_batch();
  void disconnect(const std::string& reason);

  EventLoop& loop_;
  Link& link_;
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
