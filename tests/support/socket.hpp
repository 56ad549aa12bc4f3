#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace loftwire::test {

/// A blocking TCP client on loopback. A call that outlasts the tests' patience throws.
class Socket {
 public:
  struct Options {
    std::string from = "127.0.0.1";  ///< Any address of 127.0.0.0/8.
    int receive_buffer_bytes = 0;    ///< 0 leaves it to the system.
  };

  explicit Socket(int port) : Socket(port, Options{}) {}
  Socket(int port, const Options& options);
  ~Socket();
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  void send(std::string_view bytes) const;
  /// As `send`, but false if the other side has closed.
  bool offer(std::string_view bytes) const;
  bool readable() const;
  /// One read. Empty once the other side has closed.
  std::string receive() const;
  std::string receive_to_end() const;
  /// Reads until `wanted` has come, and drops all that it read. Throws if the other side closes first.
  void receive_until(std::string_view wanted) const;
  void half_close() const;
  /// Makes the close at the end a reset.
  void reset_on_close() const;
  /// As if its cable were pulled: nothing that arrives is taken, acknowledged or refused.
  void vanish() const;
  int local_port() const;

 private:
  friend class Listener;
  struct Accepted {
    int descriptor;
  };
  explicit Socket(Accepted accepted);

  int descriptor_;
};

/// A free loopback port that stays ours, and refuses connections except while it listens.
class Listener {
 public:
  Listener();
  ~Listener();
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;

  /// As HOST:PORT.
  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
  int port() const { return port_; }
  void listen();
  void stop_listening();
  std::unique_ptr<Socket> accept() const;

 private:
  int bound_socket() const;

  int port_ = 0;
  int holder_;
  int listening_ = -1;
};

}  // namespace loftwire::test
