#include "server/core/bay_registry.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/stream/status_messages.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

/// Looking for bays to close visits them all, so it is done no more often than this.
constexpr std::chrono::milliseconds expiry_step{250};

}  // namespace

BayRegistry::BayRegistry(EventLoop& loop, FanOut& fan_out, const config::Settings& settings, Store& store,
                         StoreWriter& store_writer)
    : fan_out_(fan_out),
      settings_(settings),
      setups_(settings, store, store_writer),
      expiry_(loop, [this] { expire(); }) {
  follow_settings();
}

const golf::Bay* BayRegistry::find(const std::string& id) const {
  const auto found = bays_.find(id);
  return found == bays_.end() ? nullptr : &found->second.bay;
}

std::vector<const golf::Bay*> BayRegistry::bays() const {
  std::vector<const golf::Bay*> all;
  all.reserve(bays_.size());
  for (const auto& entry : bays_) all.push_back(&entry.second.bay);
  return all;
}

bool BayRegistry::attach(const std::string& id, BayMonitor& monitor) {
  if (!bays_.contains(id) && !moving_monitors_ && !make_room()) return false;
  Entry& entry = open(id);
  entry.retired = false;
  entry.monitors.push_back(&monitor);
  monitor.on_setup(entry.bay.setup);
  refresh_monitors(id);
  return true;
}

void BayRegistry::detach(const std::string& id, BayMonitor& monitor) {
  Entry& entry = bays_.at(id);
  std::erase(entry.monitors, &monitor);
  entry.use_until(Clock::now());
  entry.retired = moving_monitors_ && !entry.listed && entry.monitors.empty();
  refresh_monitors(id);
  expire_soon();
}

void BayRegistry::set_referee(const std::string& id, Referee* referee) {
  bays_.at(id).referee = referee;
  if (referee == nullptr) expire_soon();
}

void BayRegistry::expire_soon() {
  if (!std::exchange(expiry_set_, true)) expiry_.set(Clock::now() + expiry_step);
}

void BayRegistry::refresh_monitors(const std::string& id) {
  Entry& entry = bays_.at(id);
  golf::MonitorStatus all;
  for (const BayMonitor* monitor : entry.monitors) {
    const golf::MonitorStatus& one = monitor->status();
    ++all.connections;
    all.ready = all.ready || one.ready;
    all.ball_detected = all.ball_detected || one.ball_detected;
    if (one.relay_up) all.relay_up = *one.relay_up && all.relay_up != false;
    if (!one.device.empty()) all.device = one.device;
  }
  if (std::exchange(entry.bay.monitor, all) != all) fan_out_.announce(id, protocol::stream::bay_message(entry.bay));
}

void BayRegistry::change_setup(const std::string& id, golf::BaySetup setup) {
  Entry& entry = bays_.at(id);
  entry.bay.setup = std::move(setup);
  entry.use_until(Clock::now());
  setups_.change(entry.named, entry.bay.setup);
  tell_of_setup(entry);
}

void BayRegistry::change_all(const Json& body) {
  setups_.change_all(body);
  for (auto& [id, entry] : bays_) refresh_setup(entry);
}

void BayRegistry::follow_settings() {
  setups_.follow_settings();
  for (auto& [id, entry] : bays_) {
    if (std::exchange(entry.listed, false)) entry.retired = entry.monitors.empty();
    entry.named = {.id = id};
  }
  open_listed();
  for (auto& [id, entry] : bays_) refresh_setup(entry);

  moving_monitors_ = true;
  for (BayMonitor* monitor : monitors_) monitor->on_new_plan();
  moving_monitors_ = false;
  expire();
}

void BayRegistry::open_listed() {
  const auto list = [this](const golf::NamedBay& named) {
    Entry& entry = open(named.id);
    entry.named = named;
    entry.listed = true;
    entry.retired = false;
  };
  const golf::BayPlan& plan = settings_.bays.plan;
  for (const golf::NamedBay& named : plan.named) list(named);
  if (plan.assign == golf::Assign::single && plan.named.empty()) list({.id = std::string(golf::single_bay_id)});
}

BayRegistry::Entry& BayRegistry::open(const std::string& id) {
  const auto [place, made] = bays_.try_emplace(id);
  Entry& entry = place->second;
  if (!made) return entry;
  setups_.on_opened(id);
  entry.named = {.id = id};
  entry.bay = {.id = id, .name = "Bay " + id, .setup = setups_.of(entry.named)};
  return entry;
}

void BayRegistry::refresh_setup(Entry& entry) {
  entry.bay.name = entry.named.name.empty() ? "Bay " + entry.bay.id : entry.named.name;
  entry.bay.setup = setups_.of(entry.named);
  tell_of_setup(entry);
}

void BayRegistry::tell_of_setup(const Entry& entry) {
  for (BayMonitor* monitor : entry.monitors) monitor->on_setup(entry.bay.setup);
  fan_out_.announce(entry.bay.id, protocol::stream::bay_message(entry.bay));
}

/// Whether it is a bay that closes when it is unused, and has no monitor.
bool BayRegistry::may_close(const Entry& entry) const {
  const bool is_single = settings_.bays.plan.assign == golf::Assign::single && entry.bay.id == golf::single_bay_id;
  return entry.monitors.empty() && entry.referee == nullptr && (entry.retired || (!entry.listed && !is_single));
}

/// The bays that have been unused for longest make way, so that a run of new DeviceIDs cannot lock a newcomer out.
bool BayRegistry::make_room() {
  while (std::cmp_greater_equal(bays_.size(), settings_.bays.max)) {
    auto oldest = bays_.end();
    Clock::time_point oldest_use = Clock::now();
    for (auto place = bays_.begin(); place != bays_.end(); ++place) {
      const Entry& entry = place->second;
      if (entry.used_until > oldest_use || !entry.arrivals.empty() || !may_close(entry)) continue;
      oldest = place;
      oldest_use = entry.used_until;
    }
    if (oldest == bays_.end()) return false;
    close(oldest);
  }
  return true;
}

void BayRegistry::expire() {
  const Clock::time_point now = Clock::now();
  const double minutes = settings_.bays.expire_minutes;
  std::optional<Clock::time_point> next;
  for (auto place = bays_.begin(); place != bays_.end();) {
    const Entry& entry = place->second;
    if (may_close(entry) && (entry.retired || minutes > 0)) {
      const Clock::time_point due = entry.used_until + seconds(entry.retired ? 0 : 60 * minutes);
      if (due <= now && entry.arrivals.empty()) {
        place = close(place);
        continue;
      }
      next = std::max(now + expiry_step, std::min(due, next.value_or(due)));
    }
    ++place;
  }
  // Only a look that is a step away is sure to be soon enough for the next bay that is left.
  expiry_set_ = next == now + expiry_step;
  expiry_.set(next);
}

BayRegistry::Entries::iterator BayRegistry::close(Entries::iterator place) {
  const std::string& id = place->first;
  spdlog::debug("bay {} closed", id);
  ++metrics.bays_closed;
  setups_.on_closed(id);
  fan_out_.announce(id, protocol::stream::bay_closed_message(id));
  return bays_.erase(place);
}

}  // namespace loftwire::server
