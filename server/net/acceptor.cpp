#include "server/net/acceptor.hpp"

#include <list>
#include <map>
#include <utility>

#include <asio/co_spawn.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/redirect_error.hpp>
#include <asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "protocol/network/ip_address.hpp"
#include "server/net/tcp_connection.hpp"
#include "server/platform/network.hpp"

namespace loftwire::server {
namespace {

using asio::ip::tcp;

/// Accepting fails when file descriptors run out. Trying again at once would spin.
constexpr std::chrono::milliseconds accept_pause{100};

using SharedListener = std::shared_ptr<tcp::acceptor>;

SharedListener open_listener(asio::io_context& context, const tcp::endpoint& endpoint) {
  auto listener = std::make_shared<tcp::acceptor>(context, endpoint.protocol());
  platform::make_exclusive(listener->native_handle());
  if (endpoint.address().is_v6()) listener->set_option(asio::ip::v6_only(true));
  listener->bind(endpoint);
  listener->listen();
  return listener;
}

std::string advice_on(const std::error_code& error, std::string_view other_port_advice) {
  if (error == asio::error::access_denied) return std::string(platform::advice_on_denied_port());
  if (error == asio::error::address_in_use)
    return fmt::format("Stop the program that has it, or {}", other_port_advice);
  return "Check the setting \"bind\"";
}

}  // namespace

struct Acceptor::State {
  asio::awaitable<void> accept_loop(SharedListener shared_listener, int port) {
    tcp::acceptor& listener = *shared_listener;
    std::error_code error;
    auto token = asio::redirect_error(asio::use_awaitable, error);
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
    if (const auto reason = reason_to_refuse(connection->endpoints())) {
      spdlog::warn("turned away {}: {}", connection->endpoints().text(), *reason);
      return connection->turn_away(service.refusal(connection->endpoints(), *reason));
    }
    const auto place = connections.insert(connections.end(), connection);
    connection->start(service.make_peer(*connection), [this, place] {
      connections.erase(place);
      report_if_done();
    });
  }

  std::optional<std::string> reason_to_refuse(const Endpoints& endpoints) const {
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
  std::multimap<int, SharedListener> listeners;  ///< By port.
  std::list<std::shared_ptr<TcpConnection>> connections;
  std::function<void()> done;
};

Acceptor::Acceptor(EventLoop& loop, Service service) : state_(new State{loop, std::move(service)}) {}

Acceptor::~Acceptor() {
  for (const auto& connection : state_->connections) connection->abandon();
  try {
    for (const auto& [port, listener] : state_->listeners) listener->close();
  } catch (const std::exception& error) {
    spdlog::warn("a port could not be closed: {}", error.what());
  }
}

int Acceptor::listen(const std::vector<std::string>& addresses, int port, std::string_view other_port_advice) {
  if (const std::optional<std::string> program = port == 0 ? std::nullopt : platform::other_listener_on(port)) {
    throw Error(ErrorKind::conflict, fmt::format("cannot listen on port {}: {} has it. Stop that program, or {}", port,
                                                 *program, other_port_advice));
  }
  std::vector<SharedListener> opened;
  for (const std::string& text : addresses) {
    const tcp::endpoint endpoint(asio::ip::make_address(text), static_cast<std::uint16_t>(port));
    try {
      opened.push_back(open_listener(state_->loop.context(), endpoint));
      port = opened.back()->local_endpoint().port();
    } catch (const std::system_error& error) {
      const bool last_chance = opened.empty() && &text == &addresses.back();
      if (endpoint.address().is_v6() && !last_chance && !platform::is_own_address(text)) continue;
      throw Error(ErrorKind::conflict, fmt::format("cannot listen on port {} of {}: {}. {}", port, text,
                                                   error.code().message(), advice_on(error.code(), other_port_advice)));
    }
  }
  for (const SharedListener& listener : opened) {
    state_->listeners.emplace(port, listener);
    asio::co_spawn(state_->loop.context(), state_->accept_loop(listener, port), rethrow);
  }
  return port;
}

void Acceptor::stop_listening(int port) {
  for (auto [entry, end] = state_->listeners.equal_range(port); entry != end; ++entry) entry->second->close();
  state_->listeners.erase(port);
}

void Acceptor::dismiss_other_computers() {
  for (const auto& connection : state_->connections) {
    if (!protocol::IpAddress::parse(connection->endpoints().address)->is_loopback()) connection->shut_down();
  }
}

void Acceptor::shut_down(std::function<void()> done) {
  state_->done = std::move(done);
  for (const auto& [port, listener] : state_->listeners) listener->close();
  for (const auto& connection : state_->connections) connection->shut_down();
  state_->report_if_done();
}

std::size_t Acceptor::connections() const { return state_->connections.size(); }

}  // namespace loftwire::server
