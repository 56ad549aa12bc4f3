#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/network/host_port.hpp"
#include "server/net/event_loop.hpp"

namespace loftwire::server {

/// What gives a connection's bytes their meaning. Its connection owns it, and never calls it from inside one of its own
/// calls to the connection.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual void on_bytes(std::string_view bytes) = 0;
  /// The other side will send no more, though it may still be reading.
  virtual void on_end_of_input() = 0;
  /// Reading is paused, but the end of the input has been seen. `on_end_of_input` or `on_closed` follows later.
  virtual void on_hang_up() {}
  /// The connection was busy, and has now written everything.
  virtual void on_drained() = 0;
  virtual void on_deadline() = 0;
  /// The server is stopping: write what is owed, and close.
  virtual void on_shutdown() = 0;
  /// The last call, whoever closed the connection and why. The peer is destroyed after it.
  virtual void on_closed(std::string_view reason) = 0;
};

struct Endpoints {
  std::string address;  ///< The other side's.
  int port = 0;
  int local_port = 0;

  std::string text() const { return protocol::HostPort{address, port}.text(); }
};

/// A connection as its peer sees it. Nothing here blocks.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual const Endpoints& endpoints() const = 0;

  /// Gives the socket what it will take now, in one call, and keeps the rest. To keep that rest bounded, a peer
  /// writes only while the connection is not busy.
  virtual void write(std::string_view bytes) = 0;
  /// Likewise, but it keeps the rest by sharing it: for much that goes to many.
  virtual void write_shared(std::shared_ptr<const std::string> bytes) = 0;
  /// Earlier bytes still wait for the socket, or the connection is closing.
  virtual bool busy() const = 0;

  /// While paused, TCP's flow control slows the sender.
  virtual void pause_reading(bool paused) = 0;
  virtual void set_deadline(std::optional<Clock::time_point> when) = 0;

  /// Closes once all is written, or after a short wait if the other side will not take it.
  virtual void close(std::string reason) = 0;
  /// Closes now.
  virtual void abort(std::string reason) = 0;
};

}  // namespace loftwire::server
