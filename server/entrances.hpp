#pragma once

#include <functional>
#include <set>

#include "server/http/site.hpp"
#include "server/monitor/monitor_dialers.hpp"
#include "server/net/listeners.hpp"

namespace loftwire::server {

/// Every way that a connection comes about: the ports for monitors, for the stream and for HTTP, and dialling out.
class Entrances {
 public:
  /// It keeps `ports` up to date.
  Entrances(const MonitorServices& monitor_services, const Site& site, Ports& ports);

  /// Binds the ports and starts to dial. Throws an Error, with advice, if it cannot.
  void open();
  /// Listens as changed settings say. If a port of one of the named keys cannot be had, or one that is open, it throws
  /// an Error and listens as before.
  void listen_anew(const config::Settings& changed, const std::set<std::string>& named_keys);
  /// Dials as the server's settings say, and ends the connections that they no longer let in.
  void follow_settings();

  /// Each takes no more connections, and calls `done` when those that it has are closed.
  void shut_down_monitors(const std::function<void()>& done);
  void shut_down_clients(const std::function<void()>& done);

  const Acceptor& monitors() const { return monitors_; }
  const Acceptor& subscribers() const { return subscribers_; }
  const Acceptor& browsers() const { return browsers_; }

 private:
  void listen(const config::Settings& settings, config::PortsNeeded open_connect,
              const std::function<bool(const std::string&)>& is_needed);
  void note_ports();

  const config::Settings& settings_;
  Ports& ports_;
  Acceptor monitors_;
  MonitorDialers dialers_;
  Acceptor subscribers_;
  Acceptor browsers_;
  Listeners listeners_;
};

}  // namespace loftwire::server
