#include "server/monitor/bay_membership.hpp"

#include <fmt/core.h>

namespace loftwire::server {

void BayMembership::join() {
  bays_.follow_plans(*this);
  choose_bay();
}

void BayMembership::leave() {
  bays_.stop_following_plans(*this);
  if (bay_) bays_.detach(*bay_, *this);
}

void BayMembership::follow(const formats::MonitorEvent& event) {
  using Kind = formats::MonitorEvent::Kind;
  if (event.kind == Kind::malformed) return;
  const golf::MonitorStatus before = status_;
  status_.ready = event.ready.value_or(status_.ready);
  status_.ball_detected = event.ball_detected.value_or(status_.ball_detected);
  if (!event.device_id.empty()) status_.device = event.device_id;
  // A heartbeat without a device id does not settle which bay this is, but a shot cannot wait for one.
  const bool settles_device = !status_.device.empty() || event.kind != Kind::status;
  if (settles_device && origin_.device != status_.device) {
    origin_.device = status_.device;
    choose_bay();
  }
  if (bay_ && status_ != before) bays_.refresh_monitors(*bay_);
}

void BayMembership::set_relay_up(std::optional<bool> up) {
  status_.relay_up = up;
  if (bay_) bays_.refresh_monitors(*bay_);
}

void BayMembership::choose_bay() {
  if (turned_away_) return;
  const std::optional<std::string> wanted = settings_.bays.plan.bay_for(origin_);
  if (wanted != bay_) {
    if (bay_) bays_.detach(*bay_, *this);
    bay_.reset();
    turned_away_ = wanted && !bays_.attach(*wanted, *this);
    if (!turned_away_) bay_ = wanted;
  }
  listener_.on_bay_chosen();
  if (turned_away_)
    listener_.on_turned_away(fmt::format("there are already {} bays; raise bays.max", settings_.bays.max));
}

}  // namespace loftwire::server
