#pragma once

#include <memory>
#include <string_view>

#include "protocol/stream/command.hpp"
#include "server/services.hpp"
#include "server/stream/display.hpp"

namespace loftwire::server {

/// A stream client on any transport: it is greeted, follows the bays, and has its commands answered.
/// One that may not watch gets nothing until it sends a token, and is closed if it is slow to.
class StreamClient {
 public:
  StreamClient(const Services& services, Link& link, Display::Framing framing, Rights rights);
  ~StreamClient();
  StreamClient(const StreamClient&) = delete;
  StreamClient& operator=(const StreamClient&) = delete;

  /// Carries out one message from the client, or sends `error`.
  void receive(std::string_view text);
  void send(std::string_view message) { display_->send(protocol::stream::Message::essential(std::string(message))); }

  Display& display() { return *display_; }

 private:
  void greet();
  void carry_out(protocol::stream::Subscription subscription);
  void carry_out(protocol::stream::Ping ping);
  void carry_out(const protocol::stream::Auth& auth);
  void carry_out(const protocol::stream::SetBay& change);
  void carry_out(const protocol::stream::Play& play);
  void carry_out(const protocol::stream::Replay& replay);

  const Services& services_;
  std::shared_ptr<Display> display_;
  Rights rights_;
  Timer token_deadline_;
};

}  // namespace loftwire::server
