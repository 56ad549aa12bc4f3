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

 private:
  struct Transport;

  std::unique_ptr<Transport> transport_;
  std::string address_;
};

}  // namespace loftwire::cli
