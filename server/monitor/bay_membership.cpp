#include "server/monitor/bay_membership.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/network/ip_address.hpp"

namespace loftwire::server {

BayMembership::BayMembership(const config::Settings& settings, BayRegistry& bays, const ProtocolKind& kind,
                             const Endpoints& from, Listener& listener)
    : settings_(settings),
      bays_(bays),
      listener_(listener),
      joins_a_monitor_(kind.joins_a_monitor),
      origin_{from.local_port, from.address} {
  status_.device = kind.device_id;
  if (!kind.device_id.empty()) origin_.device = status_.device;
}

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
  const std::vector<const golf::Bay*> hosts = bays_to_join();
  if (hosts.size() > 1 && hosts.front()->setup.club == golf::Club::pt) {
    turned_away_ = true;
    return listener_.on_turned_away(
        fmt::format("several bays are putting, and {} may be in any; give it its bay in bays.named", status_.device));
  }
  const std::optional<std::string> wanted = hosts.empty() ? settings_.bays.plan.bay_for(origin_) : hosts.front()->id;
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

/// The bays that a device with no bay of its own may belong to. None means that the settings decide, as for a monitor.
std::vector<const golf::Bay*> BayMembership::bays_to_join() const {
  if (!joins_a_monitor_ || settings_.bays.plan.claimant(origin_) != nullptr) return {};
  std::vector<const golf::Bay*> bays = bays_.bays_with_monitor(origin_.address);
  // A webcam posts only to its own computer, so beside the server it may well serve a monitor on a phone or a Pi.
  bool (*const is_connected)(const golf::Bay*) = [](const golf::Bay* bay) { return bay->monitor.connections > 0; };
  if (std::ranges::none_of(bays, is_connected) && protocol::IpAddress::parse(origin_.address)->is_loopback()) {
    std::vector<const golf::Bay*> others = bays_.bays_with_monitor({});
    if (bays.empty() || std::ranges::any_of(others, is_connected)) bays = std::move(others);
  }
  const auto prefer = [&bays](bool (*holds)(const golf::Bay*)) {
    if (std::ranges::any_of(bays, holds)) std::erase_if(bays, std::not_fn(holds));
  };
  prefer(is_connected);
  prefer([](const golf::Bay* bay) { return bay->setup.club == golf::Club::pt; });
  return bays;
}

}  // namespace loftwire::server
