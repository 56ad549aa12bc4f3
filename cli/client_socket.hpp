#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace loftwire::cli {

/// A blocking TCP connection to a server. Failures throw std::runtime_error, naming the address.
class ClientSocket {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Connects to the first of `ports` that listens. If none does, the error says what to try.
  ClientSocket(const std::string& host, std::span<const int> ports);
  ~ClientSocket();

  /// HOST:PORT
  const std::string& address() const { return address_; }

  void write(std::string_view bytes);

  /// The next bytes to arrive, valid until the next call. A closed connection and a missed deadline both throw.
  std::string_view read(std::optional<Deadline> deadline = std::nullopt);
  /// All that arrives until the other side closes.
  std::string read_to_end(Deadline deadline, std::size_t max_bytes);
  /// Whether `read` would give bytes at once.
  bool has_input() const;
  /// Tells the other side that no more will be written.
  void end_output();

 private:
  struct Transport;

  /// Nothing once the other side has closed.
  std::optional<std::string_view> read_some(std::optional<Deadline> deadline);

  std::unique_ptr<Transport> transport_;
  std::string address_;
};

}  // namespace loftwire::cli
