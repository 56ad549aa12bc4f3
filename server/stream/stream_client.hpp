#pragma once

#include <memory>
#include <string_view>

#include "server/stream/display.hpp"
#include "server/venue.hpp"

namespace loftwire::server {

/// A stream client on any transport: it is greeted, follows the bays, and has its commands answered.
class StreamClient {
 public:
  StreamClient(std::shared_ptr<Display> display, Venue& venue, FanOut& fan_out);
  ~StreamClient();
  StreamClient(const StreamClient&) = delete;
  StreamClient& operator=(const StreamClient&) = delete;

  /// Carries out one message from the client, or sends `error`.
  void receive(std::string_view text);
  void send(std::string message) { display_->send(protocol::stream::Message::essential(std::move(message))); }

  Display& display() { return *display_; }

 private:
  void carry_out(protocol::stream::Subscription subscription);

  std::shared_ptr<Display> display_;
  FanOut& fan_out_;
};

}  // namespace loftwire::server
