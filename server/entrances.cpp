#include "server/entrances.hpp"

#include <fmt/core.h>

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
  const auto refusal = [](std::string_view reason) {
    metrics.turned_away.add(PortKind::stream);
    return protocol::stream::error_message(reason) + '\n';
  };
  return {"stream.max_connections", services.settings.stream.max_connections, refusal,
          [&services](Connection& connection) { return std::make_unique<LinePeer>(services, connection); }};
}

Service http_service(const Site& site) {
  const auto refusal = [](std::string_view reason) {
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
      monitors_(monitor_services.loop, monitor_service(monitor_services, make_open_connect)),
      dialers_(monitor_services),
      subscribers_(monitor_services.loop, stream_service(site.services())),
      browsers_(monitor_services.loop, http_service(site)) {}

void Entrances::open() {
  listen(settings_);
  if (ports_.monitor.empty() && settings_.monitor.ports_needed != config::PortsNeeded::none) {
    throw Error(ErrorKind::conflict, ports_.problems.back());
  }
  // A saved address must not keep the page from opening. Dialling refuses a loop too, and the doctor then reports it.
  config::Settings given = settings_;
  if (given.source_of("monitor.forward") == config::Source::saved) given.monitor.forward.clear();
  if (given.source_of("monitor.dial") == config::Source::saved) given.monitor.dial.clear();
  refuse_dial_loops(given, ports_);
  dialers_.follow_settings();
}

void Entrances::listen_anew(const config::Settings& changed) {
  // A port that another program has now would be ours as soon as we started before it.
  Ports wanted = ports_;
  if (changed.monitor.ports != settings_.monitor.ports) wanted.monitor.clear();
  wanted.monitor.insert(wanted.monitor.end(), changed.monitor.ports.begin(), changed.monitor.ports.end());
  refuse_dial_loops(changed, wanted);
  listen(changed);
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

void Entrances::listen(const config::Settings& settings) {
  const bool on_page = settings.source_of("monitor.ports") <= config::Source::saved;
  const std::string advice = on_page ? "choose another port in Settings" : "choose another port with --monitor-port";
  std::vector<Listeners::Wish> wishes;
  for (const int port : settings.monitor.ports) {
    wishes.push_back({&monitors_, port, settings.monitor.ports_needed == config::PortsNeeded::all, advice});
  }
  wishes.push_back({&subscribers_, settings.stream.port, true, "choose another port with --stream-port"});
  wishes.push_back({&browsers_, settings.http.port, true, "choose another port with --http-port"});
  try {
    listeners_.listen(settings.bind, wishes);
  } catch (const Error&) {
    note_ports();
    throw;
  }
  note_ports();
}

void Entrances::note_ports() {
  ports_.monitor = listeners_.ports_of(monitors_);
  for (const int port : listeners_.ports_of(subscribers_)) ports_.stream = port;
  for (const int port : listeners_.ports_of(browsers_)) ports_.http = port;
  ports_.problems = listeners_.problems();
}

}  // namespace loftwire::server
