#pragma once

#include <functional>
#include <optional>
#include <string>

#include "protocol/openconnect/reply.hpp"
#include "server/net/dialer.hpp"

namespace loftwire::server {

/// One monitor's own connection to another simulator. The monitor's bytes go to it unchanged, in whole messages, and
/// only while it is up: what comes while it is down is never sent.
class Relay {
 public:
  /// While it is `starting`, for at most a second, messages wait to see who will answer them.
  enum class State { off, starting, up, down };

  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void on_relay_change(State before) = 0;
    virtual void on_relayed_bytes(std::string_view bytes) = 0;
    /// Each whole reply among those bytes.
    virtual void on_relayed_reply(const protocol::openconnect::Reply& reply, std::string_view raw) = 0;
  };

  using DialCheck = decltype(Dialer::Plan::reason_to_refuse);
  Relay(EventLoop& loop, Listener& listener, DialCheck reason_to_refuse);

  /// Empty turns it off. The same address again changes nothing.
  void point_at(const std::string& address);

  void feed(std::string_view bytes) { waiting_ += bytes; }
  /// Passes on all that was fed but the last `unsettled` bytes, which are not yet a whole message.
  void pass_on(std::size_t unsettled);

  /// Sends a whole message between those that were fed. It is dropped unless the relay is up.
  void interject(std::string_view message);

  State state() const { return state_; }
  const std::string& address() const { return address_; }
  /// Why it is down.
  const std::string& problem() const { return problem_; }

 private:
  class Simulator;

  void change_to(State state, std::string problem = {});

  EventLoop& loop_;
  Listener& listener_;
  DialCheck dial_check_;
  std::string address_;
  State state_ = State::off;
  std::string problem_;
  std::string waiting_;
  std::size_t unsettled_ = 0;
  Connection* connection_ = nullptr;  ///< While it is up.
  Timer patience_;
  std::optional<Dialer> dialer_;
};

}  // namespace loftwire::server
