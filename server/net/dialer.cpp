#include "server/net/dialer.hpp"

#include <asio/connect.hpp>
#include <spdlog/spdlog.h>

#include "server/net/tcp_connection.hpp"
#include "server/platform/network.hpp"

namespace loftwire::server {
namespace {

constexpr std::chrono::milliseconds first_pause{250};
constexpr std::chrono::milliseconds longest_pause{10'000};
constexpr std::chrono::seconds dial_timeout{3};
/// Bytes that go unacknowledged for this long end the connection. Otherwise the kernel would deliver them minutes late.
constexpr std::chrono::seconds delivery_timeout{3};

}  // namespace

struct Dialer::State : std::enable_shared_from_this<State> {
  using Tcp = asio::ip::tcp;

  State(EventLoop& event_loop, Plan given) : loop(event_loop), plan(std::move(given)) {}

  /// A completion that is dropped if the dialer has gone, or has given that try up.
  template <typename Result>
  auto in_this_try(void (State::*step)(const Result&)) {
    return [weak = weak_from_this(), number = tries, step](std::error_code error, const Result& result) {
      const auto self = weak.lock();
      if (!self || self->tries != number) return;
      error ? self->fail(error.message()) : std::invoke(step, *self, result);
    };
  }

  void on_time() {
    if (std::exchange(trying, true)) return fail("it did not answer in time");
    timer.set(Clock::now() + dial_timeout);
    resolver.async_resolve(plan.to.host, std::to_string(plan.to.port), in_this_try(&State::connect));
  }

  void connect(const Tcp::resolver::results_type& found) {
    for (const auto& each : found) {
      if (const auto reason = plan.reason_to_refuse({each.endpoint().address().to_string(), plan.to.port}))
        return fail(*reason);
    }
    asio::async_connect(socket, found, in_this_try(&State::start_link));
  }

  void start_link(const Tcp::endpoint& remote) {
    // With nobody listening on a local port, TCP can connect a socket to itself.
    if (std::error_code ignored; socket.local_endpoint(ignored) == remote) return fail("Connection refused");
    platform::limit_delivery(socket.native_handle(), delivery_timeout);
    connection = std::make_shared<TcpConnection>(loop, std::move(socket),
                                                 Endpoints{remote.address().to_string(), remote.port(), remote.port()});
    end_try();
    connection->start(plan.make_peer(*connection), [weak = weak_from_this(), since = Clock::now()] {
      if (const auto self = weak.lock()) self->on_closed(Clock::now() - since);
    });
  }

  void on_closed(Clock::duration lasted) {
    connection.reset();
    if (done) return std::exchange(done, nullptr)();
    if (lasted >= longest_pause) pause = first_pause;
    try_later();
  }

  void fail(const std::string& reason) {
    end_try();
    try_later();
    plan.on_failure(reason);
  }

  void end_try() {
    ++tries;
    trying = false;
    timer.set(std::nullopt);
    resolver.cancel();
    std::error_code ignored;
    socket.close(ignored);
  }

  void try_later() { timer.set(Clock::now() + std::exchange(pause, std::min(2 * pause, longest_pause))); }

  EventLoop& loop;
  Plan plan;
  Tcp::resolver resolver{loop.context()};
  Tcp::socket socket{loop.context()};
  std::shared_ptr<TcpConnection> connection;
  std::function<void()> done;
  std::chrono::milliseconds pause = first_pause;
  int tries = 0;
  bool trying = false;
  Timer timer{loop, [this] { shared_from_this()->on_time(); }};
};

Dialer::Dialer(EventLoop& loop, Plan plan) : state_(std::make_shared<State>(loop, std::move(plan))) {
  state_->timer.set(Clock::now());
}

Dialer::~Dialer() {
  if (state_->connection) state_->connection->abandon();
  try {
    state_->end_try();
    if (state_->connection) state_->connection->close("it is no longer needed");
  } catch (const std::exception& error) {
    spdlog::warn("a dialled connection could not be closed: {}", error.what());
  }
}

void Dialer::shut_down(std::function<void()> done) {
  state_->end_try();
  if (!state_->connection) return done();
  state_->done = std::move(done);
  state_->connection->shut_down();
}

}  // namespace loftwire::server
