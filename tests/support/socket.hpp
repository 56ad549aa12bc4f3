#pragma once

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
  /// One read. Empty once the other side has closed.
  std::string receive() const;
  std::string receive_to_end() const;
  void half_close() const;
  /// Makes the close at the end a reset.
  void reset_on_close() const;

 private:
  int descriptor_;
};

}  // namespace loftwire::test
