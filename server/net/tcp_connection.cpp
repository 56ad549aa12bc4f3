#include "server/net/tcp_connection.hpp"

#include <array>

#include <asio/co_spawn.hpp>
#include <asio/redirect_error.hpp>
#include <asio/use_awaitable.hpp>

#include "server/platform/network.hpp"

namespace loftwire::server {
namespace {

using asio::ip::tcp;

constexpr std::size_t read_bytes = 8192;  // One turn's input. More lets a flood delay other connections for longer.
constexpr int send_buffer_bytes = 256 * 1024;  // What the kernel may hold for a peer that does not read.
constexpr std::chrono::seconds linger{2};

}  // namespace

TcpConnection::TcpConnection(EventLoop& loop, tcp::socket socket, Endpoints endpoints)
    : loop_(loop),
      socket_(std::move(socket)),
      endpoints_(std::move(endpoints)),
      resumed_(loop.context(), Clock::time_point::max()),
      deadline_(loop, [this] { state_ == State::open ? peer_->on_deadline() : abort({}); }) {
  std::error_code ignored;  // A socket that refuses these is dead already, and its first read will say so.
  socket_.non_blocking(true, ignored);
  socket_.set_option(tcp::no_delay(true), ignored);
  socket_.set_option(tcp::socket::keep_alive(true), ignored);
  socket_.set_option(tcp::socket::send_buffer_size(send_buffer_bytes), ignored);
  platform::tune_keep_alive(socket_.native_handle());
}

void TcpConnection::start(std::unique_ptr<Peer> peer, std::function<void()> forget) {
  peer_ = std::move(peer);
  forget_ = std::move(forget);
  // Posted, so that the peer is never called from inside the call that made it.
  loop_.post([self = shared_from_this()] { asio::co_spawn(self->loop_.context(), self->read_loop(self), rethrow); });
}

void TcpConnection::turn_away(std::string_view last_words) {
  std::error_code ignored;
  socket_.write_some(asio::buffer(last_words), ignored);
  socket_.shutdown(tcp::socket::shutdown_send, ignored);
  std::array<char, read_bytes> unread;  // Left in the socket, it would make the close a reset.
  socket_.read_some(asio::buffer(unread), ignored);
}

void TcpConnection::shut_down() {
  if (state_ == State::open) peer_->on_shutdown();
}

asio::awaitable<void> TcpConnection::read_loop([[maybe_unused]] std::shared_ptr<TcpConnection> keep_alive) {
  std::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  std::array<char, read_bytes> buffer;
  while (state_ != State::closed) {
    const std::size_t size = co_await socket_.async_read_some(asio::buffer(buffer), token);
    const std::error_code read_error = error;
    if (read_error && paused_ && state_ == State::open) peer_->on_hang_up();
    while (paused_ && state_ == State::open) co_await resumed_.async_wait(token);
    if (read_error == asio::error::eof) break;
    if (read_error) co_return abort(read_error.message());
    // A closing connection reads on and discards: unread input would make the kernel reset, and lose our last words.
    if (state_ == State::open) peer_->on_bytes({buffer.data(), size});
  }
  input_ended_ = true;
  if (state_ == State::open) peer_->on_end_of_input();
  if (state_ == State::closing) finish_closing();
  if (state_ != State::closed) co_await socket_.async_wait(tcp::socket::wait_error, token);
  abort("closed by the other side");
}

asio::awaitable<void> TcpConnection::write_loop([[maybe_unused]] std::shared_ptr<TcpConnection> keep_alive) {
  std::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  while (!unwritten_.empty() && state_ != State::closed) {
    co_await socket_.async_wait(tcp::socket::wait_write, token);
    for (; !unwritten_.empty(); unwritten_.pop_front()) {
      std::string_view& bytes = unwritten_.front().bytes;
      bytes.remove_prefix(write_some(bytes));
      if (!bytes.empty()) break;
    }
  }
  if (state_ == State::closing) finish_closing();
  if (state_ == State::open) peer_->on_drained();
}

void TcpConnection::write(std::string_view bytes) { write(bytes, nullptr); }

void TcpConnection::write_shared(std::shared_ptr<const std::string> bytes) {
  const std::string_view view = *bytes;
  write(view, std::move(bytes));
}

void TcpConnection::write(std::string_view bytes, std::shared_ptr<const std::string> owner) {
  if (state_ != State::open || bytes.empty()) return;
  const bool idle = unwritten_.empty();
  if (idle) bytes.remove_prefix(write_some(bytes));
  if (bytes.empty()) return;
  if (!owner) bytes = *(owner = std::make_shared<const std::string>(bytes));
  unwritten_.push_back({std::move(owner), bytes});
  if (idle) asio::co_spawn(loop_.context(), write_loop(shared_from_this()), rethrow);
}

std::size_t TcpConnection::write_some(std::string_view bytes) {
  std::error_code error;
  const std::size_t written = socket_.write_some(asio::buffer(bytes), error);
  if (!error || error == asio::error::would_block) return written;
  // The other side has gone, but what it sent first may still be unread. The reader closes when it has taken that.
  if (input_ended_) abort(error.message());
  return bytes.size();
}

void TcpConnection::pause_reading(bool paused) {
  if (std::exchange(paused_, paused) && !paused) resumed_.cancel();
}

void TcpConnection::set_deadline(std::optional<Clock::time_point> when) {
  if (state_ == State::open) deadline_.set(when);
}

void TcpConnection::close(std::string reason) {
  if (state_ != State::open) return;
  state_ = State::closing;
  close_reason_ = std::move(reason);
  deadline_.set(Clock::now() + linger);
  resumed_.cancel();
  finish_closing();
}

void TcpConnection::finish_closing() {
  if (!unwritten_.empty()) return;
  std::error_code error;
  socket_.shutdown(tcp::socket::shutdown_send, error);
  if (input_ended_ || error) abort({});
}

void TcpConnection::abort(std::string reason) {
  if (state_ == State::closed) return;
  if (state_ == State::open) close_reason_ = std::move(reason);
  state_ = State::closed;
  deadline_.set(std::nullopt);
  resumed_.cancel();
  std::error_code ignored;
  socket_.close(ignored);
  loop_.post([self = shared_from_this()] { self->clean_up(); });
}

void TcpConnection::clean_up() {
  if (peer_) peer_->on_closed(close_reason_);
  peer_.reset();
  forget_();
}

}  // namespace loftwire::server
