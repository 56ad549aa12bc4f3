#pragma once

#include <optional>
#include <string>

#include "formats/monitor/monitor_event.hpp"
#include "protocol/monitor/monitor_protocol.hpp"
#include "server/core/bay_registry.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

using protocol::monitor::ProtocolKind;

/// Keeps one monitor in the bay that the settings give it, and keeps that bay told of the monitor's status.
class BayMembership final : private BayMonitor {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// The monitor's bay or device, or the settings of its bay, may have changed.
    virtual void on_bay_chosen() = 0;
    virtual void on_bay_setup(const golf::Bay& bay) = 0;
    virtual void on_other_shot(const Flight& flight) = 0;
    /// The monitor needs a new bay and there is no room for one, or it cannot be told which bay to join.
    virtual void on_turned_away(const std::string& reason) = 0;
  };

  BayMembership(const config::Settings& settings, BayRegistry& bays, const ProtocolKind& kind, const Endpoints& from,
                Listener& listener);

  /// Call each once: when the connection has opened, and when it has closed.
  void join();
  void leave();

  /// Takes the device's name and readiness from an event. The name may move the monitor to another bay.
  void follow(const formats::MonitorEvent& event);
  void set_relay_up(std::optional<bool> up);

  /// It is unknown until the device has spoken, if bays go by device.
  const std::optional<std::string>& bay() const { return bay_; }
  const std::string& device() const { return status_.device; }
  const BayMonitor& as_monitor() const { return *this; }

 private:
  const golf::MonitorStatus& status() const override { return status_; }
  std::string_view address() const override { return joins_a_monitor_ ? std::string_view() : origin_.address; }
  void on_setup(const golf::Bay& bay) override { listener_.on_bay_setup(bay); }
  void on_other_shot(const Flight& flight) override { listener_.on_other_shot(flight); }
  void on_new_plan() override { choose_bay(); }

  void choose_bay();
  std::vector<const golf::Bay*> bays_to_join() const;

  const config::Settings& settings_;
  BayRegistry& bays_;
  Listener& listener_;
  bool joins_a_monitor_;
  golf::MonitorOrigin origin_;
  golf::MonitorStatus status_;
  std::optional<std::string> bay_;
  bool turned_away_ = false;
};

}  // namespace loftwire::server
