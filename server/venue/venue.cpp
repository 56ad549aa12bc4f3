#include "server/venue/venue.hpp"

#include <utility>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "physics/units.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/stream/shot_messages.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/system/log.hpp"

namespace loftwire::server {
namespace {

void log_flight(const Flight& flight) {
  using physics::units::mph;
  using physics::units::yard;
  const play::Shot& shot = flight.shot;
  const physics::Launch& launch = shot.strike.launch;
  const physics::Outcome& outcome = flight.trajectory.outcome();
  shot_log().info("bay {} shot {}: {:.1f} mph, {:.1f}° up, {:.0f} rpm: carry {:.1f} yd, total {:.1f} yd, {:.1f} yd {}",
                  shot.bay, shot.id, launch.speed_mps / mph, launch.vla_deg, launch.spin_rpm, outcome.carry_m / yard,
                  outcome.total_m / yard, std::abs(outcome.offline_m) / yard, outcome.offline_m < 0 ? "left" : "right");
  for (const physics::Event& event : flight.trajectory.events()) {
    if (event.kind != physics::EventKind::bounce) continue;
    spdlog::debug("bay {} shot {}: bounce at {:.2f} s, x {:.2f} m, z {:.2f} m", shot.bay, shot.id, event.t, event.pos.x,
                  event.pos.z);
  }
}

}  // namespace

Venue::Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
             Journal& journal, ShotIds& ids)
    : loop_(loop),
      fan_out_(fan_out),
      settings_(settings),
      journal_(journal),
      ids_(ids),
      balls_(config::balls_beside(settings.conditions.ball)),
      queue_(loop, pool, settings.max_queued_shots, [this](const auto& flight) { show(flight); }),
      saved_changes_(store.bay_changes()) {
  ids_.start_after(store.last_played_id());
  const play::BayPlan& plan = settings.bays.plan;
  for (const play::NamedBay& named : plan.named) open(named);
  if (plan.assign == play::Assign::single && plan.named.empty()) open({.id = std::string(play::single_bay_id)});
  for (auto& [id, entry] : bays_) {
    for (const play::Record& last : store.page({.bay = id}, Order::newest_first, std::nullopt, 1)) {
      entry.bay.last = {last.shot, last.outcome.value()};
    }
  }
}

const play::Bay* Venue::find(const std::string& id) const {
  const auto found = bays_.find(id);
  return found == bays_.end() ? nullptr : &found->second.bay;
}

std::vector<const play::Bay*> Venue::bays() const {
  std::vector<const play::Bay*> all;
  all.reserve(bays_.size());
  for (const auto& entry : bays_) all.push_back(&entry.second.bay);
  return all;
}

Venue::Entry& Venue::open(const play::NamedBay& named) {
  const auto [place, made] = bays_.try_emplace(named.id);
  Entry& entry = place->second;
  if (!made) return entry;
  entry.from_settings = {.player = named.player, .hand = named.hand, .conditions = settings_.conditions};
  entry.bay = {
      .id = named.id, .name = named.name.empty() ? "Bay " + named.id : named.name, .setup = entry.from_settings};
  if (const auto saved = saved_changes_.extract(named.id)) {
    try {
      entry.bay.setup = protocol::changed_setup(entry.from_settings, balls_, protocol::parse_json(saved.mapped()));
    } catch (const protocol::InputError& error) {
      spdlog::warn("bay {} starts afresh, since what was saved no longer fits: {}", named.id, error.what());
    }
  }
  return entry;
}

bool Venue::attach(const std::string& id, BayMonitor& monitor) {
  if (!bays_.contains(id) && std::cmp_greater_equal(bays_.size(), settings_.bays.max)) return false;
  Entry& entry = open({.id = id});
  entry.monitors.push_back(&monitor);
  monitor.on_setup(entry.bay.setup);
  refresh_monitors(id);
  return true;
}

void Venue::detach(const std::string& id, BayMonitor& monitor) {
  std::erase(bays_.at(id).monitors, &monitor);
  refresh_monitors(id);
}

void Venue::refresh_monitors(const std::string& id) {
  Entry& entry = bays_.at(id);
  play::MonitorStatus all;
  for (const BayMonitor* monitor : entry.monitors) {
    const play::MonitorStatus& one = monitor->status();
    ++all.connections;
    all.ready = all.ready || one.ready;
    all.ball_detected = all.ball_detected || one.ball_detected;
    if (!one.device.empty()) all.device = one.device;
  }
  if (std::exchange(entry.bay.monitor, all) != all) fan_out_.announce(id, protocol::stream::bay_message(entry.bay));
}

void Venue::change_setup(const std::string& id, play::BaySetup setup) {
  Entry& entry = bays_.at(id);
  entry.bay.setup = std::move(setup);
  journal_.write([id, changes = protocol::to_text(protocol::setup_changes(entry.from_settings, entry.bay.setup))](
                     Store& store) { store.save_bay_changes(id, changes); });
  for (BayMonitor* monitor : entry.monitors) monitor->on_setup(entry.bay.setup);
  fan_out_.announce(id, protocol::stream::bay_message(entry.bay));
}

Journal::Ticket Venue::play(const std::string& id, const play::Strike& strike, Source source, ShotQueue::Deliver then) {
  Entry& entry = bays_.at(id);
  play::Shot shot = play::make_shot(entry.bay, strike, ids_.next(), std::chrono::system_clock::now());
  shot.device = std::move(source.device);
  entry.awaits_club_data = shot.id;
  ++tally_.shots;
  queue_.submit(shot, std::move(then));
  play::Record record{.shot = std::move(shot), .source = std::move(source.kind), .raw = std::move(source.raw)};
  return journal_.write([record = std::move(record)](Store& store) { store.add(record); });
}

void Venue::replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then) {
  shot.replay_of = std::exchange(shot.id, ids_.next());
  shot.bay = id;
  queue_.submit(std::move(shot), std::move(then));
}

void Venue::refuse(const std::string& id, const std::string& reason) {
  bays_.at(id).awaits_club_data = 0;
  ++tally_.refusals;
  queue_.after_shots(id, [this, id, reason] { fan_out_.announce(id, protocol::stream::refused_message(id, reason)); });
}

void Venue::add_club_data(const std::string& id, const play::ClubData& data) {
  const play::ShotId shot = bays_.at(id).awaits_club_data;
  if (shot == 0) return;
  journal_.write([shot, data](Store& store) { store.set_club_data(shot, data); });
  queue_.after_shots(id, [this, id, shot, data] {
    bays_.at(id).bay.last->shot.strike.club_data = data;
    fan_out_.announce(id, protocol::stream::club_message(id, shot, data));
  });
}

void Venue::show(const std::shared_ptr<const Flight>& flight) {
  fan_out_.show(flight);
  if (flight->shot.replay_of != 0) return;
  bays_.at(flight->shot.bay).bay.last = {flight->shot, flight->trajectory.outcome()};
  // After the displays' writes, which were posted just now: the log's thread takes microseconds to wake.
  loop_.post([flight] { log_flight(*flight); });
}

}  // namespace loftwire::server
