#include "server/entrances.hpp"

#include <fmt/core.h>

#include "protocol/catalogue/protocols.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/core/metrics.hpp"
#include "server/http/http_peer.hpp"
#include "server/monitor/dial_loops.hpp"
#include "server/monitor/monitors.hpp"
#include "server/net/addresses.hpp"
#include "server/stream/line_peer.hpp"

namespace loftwire::server {
namespace {

Service stream_service(const StreamServices& services) {
  const auto refusal = [](const Endpoints& /*from*/, std::string_view reason) {
    metrics.turned_away.add(PortKind::stream);
    return protocol::stream::error_message(reason) + '\n';
  };
  return {"stream.max_connections", services.settings.stream.max_connections, refusal,
          [&services](Connection& connection) { return std::make_unique<LinePeer>(services, connection); }};
}

Service http_service(const Site& site) {
  const auto refusal = [](const Endpoints& /*from*/, std::string_view reason) {
    metrics.turned_away.add(PortKind::http);
    const auto response = protocol::http::Response::error(503, reason);
    return protocol::http::head_of(response, {.date = std::chrono::system_clock::now()}) + response.body;
  };
  return {"http.max_connections", site.services().settings.http.max_connections, refusal,
          [&site](Connection& connection) { return std::make_unique<HttpPeer>(site, connection); }};
}

/// Returns a function that calls `done` when it has itself been called `count` times.
std::function<void()> after_calls(int count, const std::function<void()>& done) {
  return [left = std::make_shared<int>(count), done] {
    if (--*left == 0) done();
  };
}

}  // namespace

Entrances::Entrances(const MonitorServices& monitor_services, const Site& site, Ports& ports)
    : settings_(monitor_services.settings),
      ports_(ports),
      monitors_(monitor_services.loop, monitor_service(monitor_services)),
      dialers_(monitor_services),
      subscribers_(monitor_services.loop, stream_service(site.services())),
      browsers_(monitor_services.loop, http_service(site)) {}

void Entrances::open() {
  listen(settings_, settings_.monitor.ports_needed,
         [this](const std::string& key) { return settings_.source_of(key) > config::Source::saved; });
  // A saved address must not keep the page from opening. Dialling refuses a loop too, and the doctor then reports it.
  config::Settings given = settings_;
  if (given.source_of("monitor.forward") == config::Source::saved) given.monitor.forward.clear();
  if (given.source_of("monitor.dial") == config::Source::saved) given.monitor.dial.clear();
  refuse_dial_loops(given, ports_);
  dialers_.follow_settings();
}

void Entrances::listen_anew(const config::Settings& changed, const std::set<std::string>& named_keys) {
  // A port that another program has now would be ours as soon as we started before it.
  const std::vector<int> named_ports = changed.monitor.all_ports();
  Ports wanted =
      named_ports == settings_.monitor.all_ports() ? ports_ : Ports{.stream = ports_.stream, .http = ports_.http};
  wanted.monitor.insert(wanted.monitor.end(), named_ports.begin(), named_ports.end());
  refuse_dial_loops(changed, wanted);

  using config::PortsNeeded;
  const PortsNeeded if_named =
      changed.source_of("monitor.ports") == config::Source::saved ? PortsNeeded::all : PortsNeeded::one;
  listen(changed, named_keys.contains("monitor.ports") ? if_named : PortsNeeded::none,
         [&](const std::string& key) { return named_keys.contains(key); });
}

void Entrances::follow_settings() {
  dialers_.follow_settings();
  if (!loopback_only(settings_)) return;
  for (Acceptor* acceptor : {&monitors_, &subscribers_, &browsers_}) acceptor->dismiss_other_computers();
}

void Entrances::shut_down_monitors(const std::function<void()>& done) {
  const std::function<void()> closed = after_calls(2, done);
  dialers_.shut_down(closed);
  monitors_.shut_down(closed);
}

void Entrances::shut_down_clients(const std::function<void()>& done) {
  const std::function<void()> closed = after_calls(2, done);
  subscribers_.shut_down(closed);
  browsers_.shut_down(closed);
}

void Entrances::listen(const config::Settings& settings, config::PortsNeeded open_connect,
                       const std::function<bool(const std::string&)>& is_needed) {
  const auto advice = [&](const std::string& key, std::string_view flag) {
    return settings.source_of(key) <= config::Source::saved ? "choose another port in Settings"
                                                            : fmt::format("choose another port with {}", flag);
  };
  std::vector<Listeners::Wish> wishes;
  for (const int port : settings.monitor.ports) {
    wishes.push_back({&monitors_, "monitor.ports", port, open_connect == config::PortsNeeded::all,
                      advice("monitor.ports", "--monitor-port")});
  }
  for (const auto* kind : protocol::other_protocols()) {
    const std::string key = protocol::port_setting(*kind);
    if (const std::optional<int> port = settings.monitor.port_of(kind->id))
      wishes.push_back({&monitors_, key, *port, is_needed(key), advice(key, key)});
  }
  wishes.push_back(
      {&subscribers_, "stream.port", settings.stream.port, true, "choose another port with --stream-port"});
  wishes.push_back({&browsers_, "http.port", settings.http.port, true, "choose another port with --http-port"});
  try {
    listeners_.listen(settings.bind, wishes, open_connect == config::PortsNeeded::one ? "monitor.ports" : "");
  } catch (const Error&) {
    note_ports();
    throw;
  }
  note_ports();
}

void Entrances::note_ports() {
  ports_.monitor = listeners_.ports_of("monitor.ports");
  ports_.other_protocols.clear();
  for (const auto* kind : protocol::other_protocols()) {
    for (const int port : listeners_.ports_of(protocol::port_setting(*kind)))
      ports_.other_protocols.emplace(kind->id, port);
  }
  for (const int port : listeners_.ports_of("stream.port")) ports_.stream = port;
  for (const int port : listeners_.ports_of("http.port")) ports_.http = port;
  ports_.problems = listeners_.problems();
}

}  // namespace loftwire::server
