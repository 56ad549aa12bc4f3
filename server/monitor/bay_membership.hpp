#pragma once

#include <optional>
#include <string>

#include "formats/monitor/monitor_event.hpp"
#include "server/core/bay_registry.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

/// Keeps one monitor in the bay that the settings give it, and keeps that bay told of the monitor's status.
class BayMembership final : private BayMonitor {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// The monitor's bay or device, or the settings of its bay, may have changed.
    virtual void on_bay_chosen() = 0;
    virtual void on_bay_setup(const golf::BaySetup& setup) = 0;
    /// The monitor needs a new bay, and there is no room for one.
    virtual void on_turned_away(const std::string& reason) = 0;
  };

  BayMembership(const config::Settings& settings, BayRegistry& bays, const Endpoints& from, Listener& listener)
      : settings_(settings), bays_(bays), listener_(listener), origin_{from.local_port, from.address} {}

  /// Call each once: when the connection has opened, and when it has closed.
  void join();
  void leave();

  /// Takes the device's name and readiness from an event. The name may move the monitor to another bay.
  void follow(const formats::MonitorEvent& event);
  void set_relay_up(std::optional<bool> up);

  /// It is unknown until the device has spoken, if bays go by device.
  const std::optional<std::string>& bay() const { return bay_; }
  const std::string& device() const { return status_.device; }

 private:
  const golf::MonitorStatus& status() const override { return status_; }
  void on_setup(const golf::BaySetup& setup) override { listener_.on_bay_setup(setup); }
  void on_new_plan() override { choose_bay(); }

  void choose_bay();

  const config::Settings& settings_;
  BayRegistry& bays_;
  Listener& listener_;
  golf::MonitorOrigin origin_;
  golf::MonitorStatus status_;
  std::optional<std::string> bay_;
  bool turned_away_ = false;
};

}  // namespace loftwire::server
