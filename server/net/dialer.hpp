#pragma once

#include <functional>
#include <memory>
#include <string>

#include "protocol/network/host_port.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

/// Keeps one outgoing connection open. After a failure or a close it dials again, at first after 0.25 s and then twice
/// as long each time, up to 10 s. Nothing is called back from inside a call to it.
class Dialer {
 public:
  struct Plan {
    protocol::HostPort to;
    std::function<std::unique_ptr<Peer>(Connection&)> make_peer;
    /// Hears why a try failed.
    std::function<void(const std::string&)> on_failure;
    /// Why an address that the name stands for must not be dialled, or nothing.
    std::function<std::optional<std::string>(const protocol::HostPort&)> reason_to_refuse;
  };

  Dialer(EventLoop& loop, Plan plan);
  /// Its connection closes once all is written, and its peer is destroyed with no further call.
  ~Dialer();
  Dialer(const Dialer&) = delete;
  Dialer& operator=(const Dialer&) = delete;

  /// Dials no more, and tells its peer that the server is stopping. Calls `done` when that has closed.
  void shut_down(std::function<void()> done);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace loftwire::server
