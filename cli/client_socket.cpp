#include "cli/client_socket.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::cli {

struct ClientSocket::Transport {
  static constexpr std::chrono::seconds connect_timeout{3};

  asio::io_context io;
  asio::ip::tcp::socket socket{io};
  std::array<char, 16384> buffer{};

  /// Runs the operation that has been started until it ends. At the deadline, closing the socket ends it.
  void finish(std::optional<Deadline> deadline) {
    io.restart();
    if (deadline) io.run_until(*deadline);
    if (deadline && !io.stopped()) socket.close();
    io.run();
  }

  asio::error_code connect(const std::string& host, int port) {
    asio::error_code error;
    const auto endpoints = asio::ip::tcp::resolver(io).resolve(host, std::to_string(port), error);
    if (error) return error;
    asio::async_connect(socket, endpoints, [&error](asio::error_code result, const auto&) { error = result; });
    finish(std::chrono::steady_clock::now() + connect_timeout);
    if (!error) socket.set_option(asio::socket_base::keep_alive(true), error);
    if (!error) socket.set_option(asio::ip::tcp::no_delay(true), error);
    return error == asio::error::operation_aborted ? asio::error::timed_out : error;
  }
};

ClientSocket::ClientSocket(const std::string& host, std::span<const int> ports)
    : transport_(std::make_unique<Transport>()) {
  std::string attempts;
  for (const int port : ports) {
    const std::string name = printable(host);
    address_ =
        name.find(':') == std::string::npos ? fmt::format("{}:{}", name, port) : fmt::format("[{}]:{}", name, port);
    const asio::error_code error = transport_->connect(host, port);
    if (!error) return;
    attempts += fmt::format("{}{} ({})", attempts.empty() ? "" : " or ", address_, error.message());
  }
  throw std::runtime_error(fmt::format(
      "cannot connect to {}. Start the server with `loftwire serve`, or give its address with --host and --port. "
      "A server on another machine needs --lan.",
      attempts));
}

ClientSocket::~ClientSocket() = default;

void ClientSocket::write(std::string_view bytes) {
  asio::error_code error;
  asio::write(transport_->socket, asio::buffer(bytes), error);
  if (error) throw std::runtime_error(fmt::format("cannot write to {}: {}", address_, error.message()));
}

std::string_view ClientSocket::read(std::optional<Deadline> deadline) {
  if (const std::optional<std::string_view> bytes = read_some(deadline)) return *bytes;
  throw std::runtime_error(address_ + " closed the connection");
}

std::string ClientSocket::read_to_end(Deadline deadline, std::size_t max_bytes) {
  std::string all;
  while (const std::optional<std::string_view> bytes = read_some(deadline)) {
    if ((all += *bytes).size() > max_bytes)
      throw std::runtime_error(fmt::format("{} sent over {} bytes", address_, max_bytes));
  }
  return all;
}

bool ClientSocket::has_input() const {
  asio::error_code ignored;
  return transport_->socket.available(ignored) > 0;
}

void ClientSocket::end_output() {
  asio::error_code ignored;
  transport_->socket.shutdown(asio::socket_base::shutdown_send, ignored);
}

std::optional<std::string_view> ClientSocket::read_some(std::optional<Deadline> deadline) {
  asio::error_code error;
  std::size_t size = 0;
  transport_->socket.async_read_some(asio::buffer(transport_->buffer), [&](asio::error_code result, std::size_t count) {
    error = result;
    size = count;
  });
  transport_->finish(deadline);
  if (error == asio::error::eof) return std::nullopt;
  if (error == asio::error::operation_aborted) throw std::runtime_error(address_ + " did not answer in time");
  if (error) throw std::runtime_error(fmt::format("cannot read from {}: {}", address_, error.message()));
  return std::string_view(transport_->buffer.data(), size);
}

}  // namespace loftwire::cli
