#include "server/core/venue.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "physics/units.hpp"
#include "protocol/json/shot_messages.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/platform/log.hpp"

namespace loftwire::server {
namespace {

void log_flight(const Flight& flight) {
  using physics::units::mph;
  using physics::units::yard;
  const golf::Shot& shot = flight.shot;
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

golf::BaySetup setup_for(const Source& source, golf::BaySetup setup) {
  setup.club = source.club.value_or(setup.club);
  setup.aim_deg = source.aim_deg.value_or(setup.aim_deg);
  if (source.player) setup.player = *source.player;
  return setup;
}

}  // namespace

Venue::Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
             StoreWriter& store_writer, ShotIds& ids)
    : loop_(loop),
      fan_out_(fan_out),
      store_writer_(store_writer),
      ids_(ids),
      bay_registry_(loop, fan_out, settings, store, store_writer),
      queue_(loop, pool, settings.max_queued_shots, [this](const auto& flight) { show(flight); }) {
  ids_.start_after(store.last_played_id());
  for (const golf::Bay* bay : bays()) {
    for (const golf::Record& last : store.page({.bay = bay->id}, Order::newest_first, std::nullopt, 1)) {
      bay_registry_.at(bay->id).bay.last = {last.shot, last.outcome.value()};
    }
  }
}

bool Venue::awaits_flight(const std::string& id) {
  if (bay_registry_.find(id) == nullptr) return false;
  const BayRegistry::Entry& entry = bay_registry_.at(id);
  return entry.referee != nullptr && !entry.arrivals.empty();
}

StoreWriter::Ticket Venue::play(const std::string& id, const golf::Strike& strike, Source source,
                                ShotQueue::Deliver then) {
  BayRegistry::Entry& entry = bay_registry_.at(id);
  const Clock::time_point arrived = entry.arrivals.emplace_back(Clock::now());
  golf::Shot shot =
      golf::make_shot(id, setup_for(source, entry.bay.setup), strike, ids_.next(), std::chrono::system_clock::now());
  if (entry.referee != nullptr) entry.referee->prepare(shot);
  shot.device = std::move(source.device);
  entry.awaits_club_data = shot.id;
  metrics.shots.add(source.kind);
  queue_.submit(shot, std::move(then));
  golf::Record record{
      .shot = std::move(shot),
      .source = std::string(shot_source_names.at(static_cast<std::size_t>(source.kind))),
      .raw = std::move(source.raw),
      .excluded = source.kind == ShotSource::swing};  // It says nothing of how the player hits a real ball.
  const StoreWriter::Ticket ticket =
      store_writer_.write([record = std::move(record)](Store& store) { store.add(record); });
  metrics.to_store.start(ticket, arrived);
  return ticket;
}

void Venue::replay(const std::string& id, golf::Shot shot, ShotQueue::Deliver then) {
  shot.replay_of = std::exchange(shot.id, ids_.next());
  shot.bay = id;
  bay_registry_.at(id).arrivals.push_back(Clock::now());
  metrics.shots.add(ShotSource::replay);
  queue_.submit(std::move(shot), std::move(then));
}

void Venue::refuse(const std::string& id, const std::string& reason) {
  bay_registry_.at(id).awaits_club_data = 0;
  queue_.after_shots(id, [this, id, reason] { fan_out_.announce(id, protocol::stream::refused_message(id, reason)); });
}

void Venue::mark_suspect(const std::string& id, golf::ShotId shot, const std::string& reason) {
  store_writer_.write([shot, reason](Store& store) { store.set_suspicion(shot, reason); });
  std::optional<golf::Result>& last = bay_registry_.at(id).bay.last;
  if (last && last->shot.id == shot) last->shot.suspicion = reason;
  fan_out_.announce(id, protocol::suspect_message(id, shot, reason));
}

void Venue::add_club_data(const std::string& id, const golf::ClubData& data) {
  const golf::ShotId shot = bay_registry_.at(id).awaits_club_data;
  if (shot == 0) return;
  store_writer_.write([shot, data](Store& store) { store.set_club_data(shot, data); });
  queue_.after_shots(id, [this, id, shot, data] {
    bay_registry_.at(id).bay.last->shot.strike.club_data = data;
    fan_out_.announce(id, protocol::club_message(id, shot, data));
  });
}

void Venue::show(const std::shared_ptr<const Flight>& flight) {
  fan_out_.show(flight);
  if (queue_.size() == 0) fan_out_.flush(flight->shot.bay);  // No other shot could share the write.
  BayRegistry::Entry& entry = bay_registry_.at(flight->shot.bay);
  const Clock::time_point now = Clock::now();
  metrics.to_displays.add(now - entry.arrivals.front());
  entry.arrivals.pop_front();
  entry.use_until(now + seconds(flight->trajectory.duration()));
  if (flight->shot.replay_of != 0) return;
  entry.bay.last = {flight->shot, flight->trajectory.outcome()};
  if (entry.referee != nullptr) entry.referee->on_flight(*flight);
  // After the displays' writes, which were posted just now: the log's thread takes microseconds to wake.
  loop_.post([flight] { log_flight(*flight); });
}

}  // namespace loftwire::server
