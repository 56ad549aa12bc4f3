#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "server/monitor/monitor_services.hpp"
#include "server/net/dialer.hpp"

namespace loftwire::server {

/// Keeps a connection to each monitor of `monitor.dial`.
class MonitorDialers {
 public:
  explicit MonitorDialers(const MonitorServices& services) : services_(services) {}

  /// Starts to dial the addresses that are new in the settings, and hangs up on those that have left them.
  void follow_settings();
  /// Hangs up on all, and calls `done` when their connections have closed.
  void shut_down(std::function<void()> done);

 private:
  Dialer::Plan plan_for(const std::string& address) const;
  void hang_up(const std::string& address, std::unique_ptr<Dialer> dialer);
  void report_if_done();

  const MonitorServices& services_;
  std::map<std::string, std::unique_ptr<Dialer>> dialers_;
  std::list<std::unique_ptr<Dialer>> hanging_up_;
  std::function<void()> done_;
};

}  // namespace loftwire::server
