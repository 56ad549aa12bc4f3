#include "server/net/acceptor.hpp"

#include <list>
#include <utility>

#include <asio/co_spawn.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/redirect_error.hpp>
#include <asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "server/net/tcp_connection.hpp"

namespace loftwire::server {
namespace {

using asio::ip::tcp;

/// Accepting fails when file descriptors run out. Trying again at once would spin.
constexpr std::chrono::milliseconds accept_pause{100};

tcp::acceptor open_listener(asio::io_context& context, const tcp::endpoint& endpoint) {
  tcp::acceptor listener(context, endpoint.protocol());
  listener.set_option(tcp::acceptor::reuse_address(true));
  if (endpoint.address().is_v6()) listener.set_option(asio::ip::v6_only(true));
  listener.bind(endpoint);
  listener.listen();
  return listener;
}

bool means_no_ipv6(const std::error_code& error) {
  return error.value() == static_cast<int>(std::errc::address_family_not_supported) ||
         error.value() == static_cast<int>(std::errc::address_not_available);
}

}  // namespace

struct Acceptor::State {
  asio::awaitable<void> accept_loop(tcp::acceptor& listener) {
    std::error_code error;
    auto token = asio::redirect_error(asio::use_awaitable, error);
    const int port = listener.local_endpoint().port();
    asio::steady_timer pause(loop.context());
    while (listener.is_open()) {
      tcp::endpoint remote;
      tcp::socket socket = co_await listener.async_accept(remote, token);
      if (!listener.is_open()) break;
      if (error) {
        spdlog::warn("cannot accept on port {}: {}", port, error.message());
        pause.expires_after(accept_pause);
        co_await pause.async_wait(token);
      } else {
        admit(std::move(socket), remote, port);
      }
    }
  }

  void admit(tcp::socket socket, const tcp::endpoint& remote, int port) {
    const auto connection = std::make_shared<TcpConnection>(
        loop, std::move(socket), Endpoints{remote.address().to_string(), remote.port(), port});
    if (const auto reason = objection_to(connection->endpoints())) {
      spdlog::warn("turned away {}: {}", connection->endpoints().text(), *reason);
      return connection->turn_away(service.refusal(*reason));
    }
    const auto place = connections.insert(connections.end(), connection);
    connection->start(service.make_peer(*connection), [this, place] {
      connections.erase(place);
      report_if_done();
    });
  }

  std::optional<std::string> objection_to(const Endpoints& endpoints) const {
    if (std::cmp_greater_equal(connections.size(), service.max_connections)) {
      return fmt::format("already {} connections; raise {}", service.max_connections, service.limit_setting);
    }
    return service.reason_to_refuse ? service.reason_to_refuse(endpoints) : std::nullopt;
  }

  void report_if_done() {
    if (connections.empty() && done) std::exchange(done, nullptr)();
  }

  EventLoop& loop;
  Service service;
  std::list<tcp::acceptor> listeners;
  std::list<std::shared_ptr<TcpConnection>> connections;
  std::function<void()> done;
};

Acceptor::Acceptor(EventLoop& loop, Service service) : state_(new State{loop, std::move(service)}) {}

Acceptor::~Acceptor() {
  for (const auto& connection : state_->connections) connection->abandon();
}

int Acceptor::listen(const std::vector<std::string>& addresses, int port) {
  std::list<tcp::acceptor> opened;
  for (const std::string& text : addresses) {
    const tcp::endpoint endpoint(asio::ip::make_address(text), static_cast<std::uint16_t>(port));
    try {
      opened.push_back(open_listener(state_->loop.context(), endpoint));
      port = opened.back().local_endpoint().port();
    } catch (const std::system_error& error) {
      const bool last_chance = opened.empty() && &text == &addresses.back();
      if (endpoint.address().is_v4() || !means_no_ipv6(error.code()) || last_chance) {
        throw std::system_error(error.code().value(), std::generic_category(),
                                fmt::format("cannot listen on port {} of {}", port, text));
      }
    }
  }
  for (tcp::acceptor& listener : opened) asio::co_spawn(state_->loop.context(), state_->accept_loop(listener), rethrow);
  state_->listeners.splice(state_->listeners.end(), opened);
  return port;
}

void Acceptor::shut_down(std::function<void()> done) {
  state_->done = std::move(done);
  for (tcp::acceptor& listener : state_->listeners) listener.close();
  for (const auto& connection : state_->connections) connection->shut_down();
  state_->report_if_done();
}

std::size_t Acceptor::connections() const { return state_->connections.size(); }

}  // namespace loftwire::server
