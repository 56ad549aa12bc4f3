#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <utility>

#include <asio/awaitable.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "server/net/connection.hpp"

namespace loftwire::server {

/// Lets the exception of a spawned coroutine leave through EventLoop::run.
inline void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

/// A connection over a socket: one reader, one writer, one deadline and one clean-up path. Only server/net includes
/// this.
class TcpConnection final : public Connection, public std::enable_shared_from_this<TcpConnection> {
 public:
  TcpConnection(EventLoop& loop, asio::ip::tcp::socket socket, Endpoints endpoints);

  /// `forget` is called at the end of the clean-up.
  void start(std::unique_ptr<Peer> peer, std::function<void()> forget);
  /// Instead of `start`: says why the connection is not wanted, and lets it close with the connection.
  void turn_away(std::string_view last_words);
  void shut_down();
  /// Destroys the peer with no further call. For when the loop has stopped, or just before `close`.
  void abandon() { peer_.reset(); }

  const Endpoints& endpoints() const override { return endpoints_; }
  void write(std::string_view bytes) override;
  void write_shared(std::shared_ptr<const std::string> bytes) override;
  bool busy() const override { return !unwritten_.empty() || state_ != State::open; }
  void pause_reading(bool paused) override;
  void set_deadline(std::optional<Clock::time_point> when) override;
  void close(std::string reason) override;
  void abort(std::string reason) override;

 private:
  enum class State { open, closing, closed };
  struct Unwritten {
    std::shared_ptr<const std::string> owner;
    std::string_view bytes;
  };

  asio::awaitable<void> read_loop(std::shared_ptr<TcpConnection> keep_alive);
  asio::awaitable<void> write_loop(std::shared_ptr<TcpConnection> keep_alive);
  void write(std::string_view bytes, std::shared_ptr<const std::string> owner);
  std::size_t write_some(std::string_view bytes);
  void finish_closing();
  void clean_up();

  EventLoop& loop_;
  asio::ip::tcp::socket socket_;
  Endpoints endpoints_;
  asio::steady_timer resumed_;  ///< Never expires; cancelling it wakes a paused reader.
  Timer deadline_;
  std::unique_ptr<Peer> peer_;
  std::function<void()> forget_;
  std::list<Unwritten> unwritten_;
  std::string close_reason_;
  State state_ = State::open;
  bool paused_ = false;
  bool input_ended_ = false;
};

}  // namespace loftwire::server
