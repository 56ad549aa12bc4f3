#include "server/monitor/monitor_dialers.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/catalogue/protocols.hpp"
#include "server/monitor/dial_loops.hpp"
#include "server/monitor/monitor_peer.hpp"

namespace loftwire::server {

void MonitorDialers::follow_settings() {
  const std::vector<std::string>& wanted = services_.settings.monitor.dial;
  for (auto& [address, dialer] : dialers_) {
    if (std::ranges::find(wanted, address) == wanted.end()) hang_up(address, std::move(dialer));
  }
  std::erase_if(dialers_, [](const auto& entry) { return !entry.second; });
  for (const std::string& address : wanted) {
    if (dialers_.contains(address)) continue;
    services_.doctor.start_dial(address);
    dialers_.emplace(address, std::make_unique<Dialer>(services_.loop, plan_for(address)));
  }
}

void MonitorDialers::shut_down(std::function<void()> done) {
  done_ = std::move(done);
  for (auto& [address, dialer] : std::exchange(dialers_, {})) hang_up(address, std::move(dialer));
  report_if_done();
}

Dialer::Plan MonitorDialers::plan_for(const std::string& address) const {
  const MonitorServices& services = services_;
  const auto make_peer = [&services, address](Connection& connection) {
    return std::make_unique<MonitorPeer>(connection, services, protocol::open_connect(), address);
  };
  const auto on_failure = [&services, address](const std::string& reason) {
    if (services.doctor.dials().at(address) != reason)
      spdlog::warn("cannot reach the monitor at {}: {}; trying on", address, reason);
    services.doctor.note_dial(address, reason);
  };
  return {protocol::HostPort::parse(address).value(), make_peer, on_failure,
          [&services](const auto& to) { return reason_not_to_dial(services.settings, services.ports, to); }};
}

void MonitorDialers::hang_up(const std::string& address, std::unique_ptr<Dialer> dialer) {
  services_.doctor.end_dial(address);
  const auto place = hanging_up_.insert(hanging_up_.end(), std::move(dialer));
  (*place)->shut_down([this, place] {
    // The dialer is still making this call, so it is destroyed later.
    services_.loop.post([this, place] {
      hanging_up_.erase(place);
      report_if_done();
    });
  });
}

void MonitorDialers::report_if_done() {
  if (done_ && hanging_up_.empty()) std::exchange(done_, nullptr)();
}

}  // namespace loftwire::server
