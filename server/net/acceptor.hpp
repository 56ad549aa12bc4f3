#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/net/connection.hpp"

namespace loftwire::server {

/// One kind of client, and how to greet it.
struct Service {
  std::string limit_setting;  ///< The setting that holds `max_connections`.
  int max_connections = 0;
  /// What a connection past the limit is told, given the reason.
  std::function<std::string(const Endpoints&, std::string_view)> refusal;
  std::function<std::unique_ptr<Peer>(Connection&)> make_peer;
  /// Why a connection is not wanted, or nothing if it is. Unset, all are.
  std::function<std::optional<std::string>(const Endpoints&)> reason_to_refuse;
};

/// Listens for a service on any number of ports, and owns the connections that come.
class Acceptor {
 public:
  Acceptor(EventLoop& loop, Service service);
  ~Acceptor();

  /// Listens on `port` of each address, and returns the port, which the system picks if it is 0. IPv6 addresses
  /// beside others are passed over on a machine that has no IPv6. Throws an Error that says what to do,
  /// in which `other_port_advice` says how to choose another port.
  int listen(const std::vector<std::string>& addresses, int port, std::string_view other_port_advice);
  /// The connections that came by that port stay.
  void stop_listening(int port);
  /// Ends the connections from other computers, as a shutdown would.
  void dismiss_other_computers();

  /// Stops listening, and tells each peer that the server is stopping. Calls `done` when all have closed.
  void shut_down(std::function<void()> done);

  std::size_t connections() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace loftwire::server
