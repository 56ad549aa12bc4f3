#include "server/core/bay_registry.hpp"

#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "golf/drill/drill.hpp"
#include "server/core/metrics.hpp"
#include "server/core/player_choices.hpp"

namespace loftwire::server {
namespace {

/// Looking for bays to close visits them all, so it is done no more often than this.
constexpr std::chrono::milliseconds expiry_step{250};

}  // namespace

BayRegistry::BayRegistry(const config::Settings& settings, Scheduler& scheduler, EventSink& events, BaySetups& setups,
                         PlayerRegistry& players, const Tenancies& tenancies)
    : settings_(settings),
      scheduler_(scheduler),
      events_(events),
      setups_(setups),
      players_(players),
      tenancies_(tenancies),
      expiry_(scheduler.make_alarm([this] { expire(); })) {}

const BayRegistry::Entry& BayRegistry::entry(const std::string& id) const {
  const auto found = bays_.find(id);
  if (found == bays_.end()) throw Error(ErrorKind::not_found, fmt::format("there is no bay \"{}\"", printable(id)));
  return found->second;
}

const golf::Bay* BayRegistry::find(const std::string& id) const {
  const auto found = bays_.find(id);
  return found == bays_.end() ? nullptr : &found->second.bay;
}

std::vector<const golf::Bay*> BayRegistry::all() const {
  std::vector<const golf::Bay*> all;
  all.reserve(bays_.size());
  for (const auto& entry : bays_) all.push_back(&entry.second.bay);
  return all;
}

golf::BaySetup BayRegistry::own_setup(const std::string& id) const {
  golf::BaySetup setup = setups_.of(named(id));
  players_.attach_profile(setup);
  return setup;
}

void BayRegistry::open(const std::string& id) {
  const auto [place, made] = bays_.try_emplace(id);
  if (!made) return;
  Entry& entry = place->second;
  entry.named = {.id = id};
  entry.bay.id = id;
  entry.used_until = scheduler_.now();
  setups_.on_opened(id);
  compute(entry);
  if (observer_ != nullptr) observer_->on_bay_opened(id);
}

/// The one place where a bay's setup is written: its owner's, and then its activity's overlay.
void BayRegistry::compute(Entry& entry) const {
  golf::Bay& bay = entry.bay;
  bay.name = entry.named.name.empty() ? "Bay " + bay.id : entry.named.name;
  bay.setup = own_setup(bay.id);
  bay.tenancy = tenancies_.of(bay.id);
  bay.activity.reset();
  bay.locked.clear();
  bay.round = nullptr;
  bay.drill = nullptr;
  bay.round_status = {};
  if (!entry.activity) return;
  bay.activity = entry.activity->id();
  entry.activity->overlay(bay);
}

void BayRegistry::refresh(Entry& entry) {
  compute(entry);
  for (BayMonitor* monitor : entry.monitors) monitor->on_setup(entry.bay);
  events_.on_bay_changed(entry.bay);
  if (may_close(entry)) expire_soon();
}

void BayRegistry::change_setup(const std::string& id, golf::SetupChanges changes) {
  Entry& here = entry(id);
  changes = with_consequences(changes, here.bay, setups_.of(here.named).player, players_);
  if (changes.has("player")) {
    const std::string& player = changes.values().player;
    player.empty() ? here.recent.clear() : here.recent.note(player, scheduler_.now());
  }
  if (here.activity) here.activity->take_choices(id, changes);
  if (!changes.empty()) setups_.change(here.named, changes);
  here.use_until(scheduler_.now());
  refresh(here);
}

void BayRegistry::reset_setup(const std::string& id) {
  setups_.reset(id);
  refresh(id);
}

void BayRegistry::forget_customer(const std::string& id) {
  Entry& here = entry(id);
  here.recent.clear();
  here.bay.last.reset();
  here.use_until(scheduler_.now());
}

std::optional<std::string_view> BayRegistry::ban_on_shots(const std::string& id) const {
  if (!settings_.booking_required || tenancies_.of(id).booked_until) return std::nullopt;
  return "this bay is not booked; ask at the desk";
}

void BayRegistry::restore_last_shot(const std::string& id, const std::optional<golf::Result>& last) {
  golf::Bay& bay = entry(id).bay;
  bay.last = last && last->shot.time >= bay.tenancy.since ? last : std::nullopt;
}

void BayRegistry::change_venue(const golf::SetupChanges& changes, bool reset) {
  setups_.change_venue(changes, reset);
  for (auto& [id, entry] : bays_) refresh(entry);
}

void BayRegistry::assign(const std::string& id, std::shared_ptr<Activity> activity,
                         std::optional<golf::LeftOut> left_out) {
  Entry& here = entry(id);
  if (here.activity == activity && here.bay.left_out == left_out) return;
  if (here.activity != activity) here.use_until(scheduler_.now());
  here.activity = std::move(activity);
  here.bay.left_out = left_out;
  refresh(here);
}

std::vector<std::string> BayRegistry::present_players(const std::string& id) const {
  const Entry& here = entry(id);
  std::vector<std::string> players =
      here.recent.since(scheduler_.now() - seconds(60 * settings_.store.session_gap_minutes));
  if (std::string own = setups_.of(here.named).player; !own.empty()) players.push_back(std::move(own));
  if (here.bay.drill && !here.bay.drill->player.empty()) players.push_back(here.bay.drill->player);
  if (here.bay.round) {
    for (const golf::Card& card : here.bay.round->state().now.cards) {
      if (card.golfer.is_live() && card.golfer.group == here.bay.round->group()) players.push_back(card.golfer.name);
    }
  }
  return players;
}

void BayRegistry::replace_player(const std::string& id, const std::string& from, const std::string& to) {
  Entry& here = entry(id);
  here.recent.replace(from, to);
  if (!same_name(setups_.of(here.named).player, from)) return;
  setups_.replace_player(here.named, to);
  refresh(here);
}

void BayRegistry::follow_players() {
  for (auto& [id, entry] : bays_) {
    const golf::BaySetup& shown = entry.bay.setup;
    golf::BaySetup fresh = shown;
    players_.attach_profile(fresh);
    if (fresh.player != shown.player || fresh.own_clubs() != shown.own_clubs()) refresh(entry);
  }
}

void BayRegistry::on_shot_flown(const Flight& flight) {
  Entry& here = entry(flight.shot.bay);
  --here.shots_under_way;
  here.use_until(scheduler_.now() + seconds(flight.trajectory.duration()));
  if (flight.shot.replay_of != 0) return;
  here.bay.last = {flight.shot, flight.trajectory.outcome()};
  here.recent.note(flight.shot.player, scheduler_.now());
  players_.note_shot(flight.shot);
}

void BayRegistry::on_shot_saved(const Flight& flight, const BayMonitor* sender) {
  if (!bays_.contains(flight.shot.bay)) return;
  for (BayMonitor* monitor : entry(flight.shot.bay).monitors) {
    if (monitor != sender) monitor->on_other_shot(flight);
  }
}

std::vector<const golf::Bay*> BayRegistry::bays_with_monitor(std::string_view address) const {
  std::vector<const golf::Bay*> found;
  for (const auto& [id, entry] : bays_) {
    if (!entry.monitor_address.empty() && (address.empty() || entry.monitor_address == address))
      found.push_back(&entry.bay);
  }
  return found;
}

bool BayRegistry::attach(const std::string& id, BayMonitor& monitor) {
  if (!bays_.contains(id) && !moving_monitors_ && !make_room()) return false;
  open(id);
  Entry& entry = bays_.at(id);
  entry.retired = false;
  entry.monitors.push_back(&monitor);
  if (!monitor.address().empty()) entry.monitor_address = monitor.address();
  monitor.on_setup(entry.bay);
  refresh_monitors(id);
  return true;
}

void BayRegistry::detach(const std::string& id, BayMonitor& monitor) {
  Entry& entry = bays_.at(id);
  std::erase(entry.monitors, &monitor);
  entry.use_until(scheduler_.now());
  entry.retired = moving_monitors_ && !entry.listed && entry.monitors.empty();
  refresh_monitors(id);
  expire_soon();
}

void BayRegistry::expire_soon() {
  if (!std::exchange(expiry_set_, true)) expiry_->set(scheduler_.now() + expiry_step);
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
  if (std::exchange(entry.bay.monitor, all) != all) events_.on_bay_changed(entry.bay);
}

void BayRegistry::follow_settings() {
  setups_.follow_settings();
  for (auto& [id, entry] : bays_) {
    if (std::exchange(entry.listed, false)) entry.retired = entry.monitors.empty();
    entry.named = {.id = id};
  }
  open_listed();
  for (auto& [id, entry] : bays_) refresh(entry);

  moving_monitors_ = true;
  for (BayMonitor* monitor : monitors_) monitor->on_new_plan();
  moving_monitors_ = false;
  expire();
}

void BayRegistry::open_listed() {
  const auto list = [this](const golf::NamedBay& named) {
    open(named.id);
    Entry& entry = bays_.at(named.id);
    entry.named = named;
    entry.listed = true;
    entry.retired = false;
  };
  const golf::BayPlan& plan = settings_.bays.plan;
  for (const golf::NamedBay& named : plan.named) list(named);
  if (plan.assign == golf::Assign::single && plan.named.empty()) list({.id = std::string(golf::single_bay_id)});
}

/// Whether it is a bay that closes when it is unused, and has no monitor.
bool BayRegistry::may_close(const Entry& entry, BayHold despite) const {
  const bool is_single = settings_.bays.plan.assign == golf::Assign::single && entry.bay.id == golf::single_bay_id;
  return entry.monitors.empty() && entry.hold() <= despite && (entry.retired || (!entry.listed && !is_single));
}

/// The bays that have been unused for longest make way, so that a run of new DeviceIDs cannot lock a newcomer out.
bool BayRegistry::make_room() {
  while (std::cmp_greater_equal(bays_.size(), settings_.bays.max)) {
    const Clock::time_point now = scheduler_.now();
    const auto claim = [](const Entry& entry) { return std::pair(entry.hold(), entry.used_until); };
    auto oldest = bays_.end();
    for (auto place = bays_.begin(); place != bays_.end(); ++place) {
      const Entry& entry = place->second;
      if (entry.used_until > now || entry.shots_under_way > 0 || !may_close(entry, BayHold::until_needed)) continue;
      if (oldest == bays_.end() || claim(entry) < claim(oldest->second)) oldest = place;
    }
    if (oldest == bays_.end()) return false;
    close(oldest);
  }
  return true;
}

void BayRegistry::expire() {
  const Clock::time_point now = scheduler_.now();
  const double minutes = settings_.bays.expire_minutes;
  std::optional<Clock::time_point> next;
  for (auto place = bays_.begin(); place != bays_.end();) {
    const Entry& entry = place->second;
    if (may_close(entry) && (entry.retired || minutes > 0)) {
      const Clock::time_point due = entry.used_until + seconds(entry.retired ? 0 : 60 * minutes);
      if (due <= now && entry.shots_under_way == 0) {
        place = close(place);
        continue;
      }
      next = std::max(now + expiry_step, std::min(due, next.value_or(due)));
    }
    ++place;
  }
  // A bay that falls unused later may be due before `next`, unless `next` is already as soon as the alarm can be set.
  expiry_set_ = next == now + expiry_step;
  expiry_->set(next);
}

BayRegistry::Entries::iterator BayRegistry::close(Entries::iterator place) {
  const std::string id = place->first;
  const auto next = bays_.erase(place);
  spdlog::debug("bay {} closed", id);
  ++metrics.bays_closed;
  setups_.on_closed(id);
  events_.on_bay_closed(id);
  if (observer_ != nullptr) observer_->on_bay_closed(id);
  return next;
}

}  // namespace loftwire::server
