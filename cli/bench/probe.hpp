#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include "server/net/event_loop.hpp"

namespace loftwire::cli {

/// A benchmark's connection over loopback. It does as little as it can, since it shares the cores with the server.
/// What it reads is cut into messages that each end with `end`. A connection that the server closes throws.
class Probe {
 public:
  using Handler = std::function<void(std::string_view message)>;

  Probe(asio::io_context& io, int port, std::string_view end = "\n") : socket_(io), end_(end) {
    socket_.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    socket_.set_option(asio::ip::tcp::no_delay(true));
  }

  void send(std::string_view bytes) { asio::write(socket_, asio::buffer(bytes)); }
  /// When the last bytes were read.
  server::Clock::time_point heard() const { return heard_; }

  /// Blocks until a message satisfies `wanted`.
  void wait_for(const std::function<bool(std::string_view)>& wanted) {
    for (bool found = false; !found;) {
      take(socket_.read_some(room()), [&](std::string_view message) { found = found || wanted(message); });
    }
  }

  /// Hands over each message while the context runs.
  void follow(Handler handler) {
    socket_.async_read_some(room(), [this, handler = std::move(handler)](std::error_code error, std::size_t size) {
      if (error) throw std::system_error(error, "the server closed a connection");
      take(size, handler);
      follow(handler);
    });
  }

 private:
  asio::mutable_buffer room() { return asio::buffer(buffer_); }

  void take(std::size_t size, const Handler& handler) {
    heard_ = server::Clock::now();
    std::size_t from = unread_.size() - std::min(unread_.size(), end_.size());
    unread_.append(buffer_.data(), size);
    std::size_t start = 0;
    while ((from = unread_.find(end_, from)) != std::string::npos) {
      from += end_.size();
      handler(std::string_view(unread_).substr(start, from - start));
      start = from;
    }
    if (start > 0) unread_ = unread_.substr(start);
  }

  asio::ip::tcp::socket socket_;
  std::string_view end_;
  std::array<char, 16384> buffer_{};
  std::string unread_;
  server::Clock::time_point heard_;
};

/// A monitor's replies have no terminator, but each holds one closing brace or ends with two.
inline constexpr std::string_view reply_end = "}";
inline bool is_acknowledgement(std::string_view reply) { return reply.starts_with(R"({"Code":200,"Message":"Ball)"); }

}  // namespace loftwire::cli
