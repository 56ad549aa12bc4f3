#include "server/venue/venue.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "physics/units.hpp"
#include "protocol/stream/shot_messages.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {
namespace {

void log_flight(const Flight& flight) {
  using physics::units::mph;
  using physics::units::yard;
  const play::Shot& shot = flight.shot;
  const physics::Launch& launch = shot.strike.launch;
  const physics::Outcome& outcome = flight.trajectory.outcome();
  spdlog::info("bay {} shot {}: {:.1f} mph, {:.1f}° up, {:.0f} rpm: carry {:.1f} yd, total {:.1f} yd, {:.1f} yd {}",
               shot.bay, shot.id, launch.speed_mps / mph, launch.vla_deg, launch.spin_rpm, outcome.carry_m / yard,
               outcome.total_m / yard, std::abs(outcome.offline_m) / yard, outcome.offline_m < 0 ? "left" : "right");
  for (const physics::Event& event : flight.trajectory.events()) {
    if (event.kind != physics::EventKind::bounce) continue;
    spdlog::debug("bay {} shot {}: bounce at {:.2f} s, x {:.2f} m, z {:.2f} m", shot.bay, shot.id, event.t, event.pos.x,
                  event.pos.z);
  }
}

}  // namespace

Venue::Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings)
    : loop_(loop),
      fan_out_(fan_out),
      settings_(settings),
      queue_(loop, pool, settings.max_queued_shots, [this](const auto& flight) { show(flight); }) {
  const play::BayPlan& plan = settings.bays.plan;
  for (const play::NamedBay& named : plan.named) {
    play::Bay& bay = open(named.id).bay;
    if (!named.name.empty()) bay.name = named.name;
    bay.setup.player = named.player;
    bay.setup.hand = named.hand;
  }
  if (plan.assign == play::Assign::single && plan.named.empty()) open(std::string(play::single_bay_id));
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

Venue::Entry& Venue::open(const std::string& id) {
  const auto [place, made] = bays_.try_emplace(id);
  if (made) place->second.bay = {.id = id, .name = "Bay " + id, .setup = default_setup()};
  return place->second;
}

bool Venue::attach(const std::string& id, BayMonitor& monitor) {
  if (!bays_.contains(id) && std::cmp_greater_equal(bays_.size(), settings_.bays.max)) return false;
  Entry& entry = open(id);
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
  for (BayMonitor* monitor : entry.monitors) monitor->on_setup(entry.bay.setup);
  fan_out_.announce(id, protocol::stream::bay_message(entry.bay));
}

void Venue::play(const std::string& id, const play::Strike& strike, const std::string& device,
                 ShotQueue::Deliver then) {
  Entry& entry = bays_.at(id);
  play::Shot shot = play::make_shot(entry.bay, strike, ++last_shot_id_, std::chrono::system_clock::now());
  shot.device = device;
  entry.awaits_club_data = shot.id;
  ++tally_.shots;
  queue_.submit(std::move(shot), std::move(then));
}

void Venue::replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then) {
  shot.replay_of = std::exchange(shot.id, ++last_shot_id_);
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
  queue_.after_shots(id, [this, id, shot, data] {
    bays_.at(id).bay.last->shot.strike.club_data = data;
    fan_out_.announce(id, protocol::stream::club_message(id, shot, data));
  });
}

void Venue::show(const std::shared_ptr<const Flight>& flight) {
  constexpr std::size_t max_recent = 1000;
  fan_out_.show(flight);
  if (flight->shot.replay_of != 0) return;
  bays_.at(flight->shot.bay).bay.last = recent_.emplace_back(play::Result{flight->shot, flight->trajectory.outcome()});
  if (recent_.size() > max_recent) recent_.pop_front();
  // After the displays' writes, which were posted just now: the log's thread takes microseconds to wake.
  loop_.post([flight] { log_flight(*flight); });
}

}  // namespace loftwire::server
