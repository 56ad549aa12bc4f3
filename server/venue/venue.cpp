#include "server/venue/venue.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "physics/units.hpp"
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

play::BaySetup setup_for(const Source& source, play::BaySetup setup) {
  setup.club = source.club.value_or(setup.club);
  setup.aim_deg = source.aim_deg.value_or(setup.aim_deg);
  if (source.player) setup.player = *source.player;
  return setup;
}

}  // namespace

Venue::Venue(EventLoop& loop, WorkerPool& pool, FanOut& fan_out, const config::Settings& settings, Store& store,
             Journal& journal, ShotIds& ids)
    : loop_(loop),
      fan_out_(fan_out),
      journal_(journal),
      ids_(ids),
      roster_(loop, fan_out, settings, store, journal),
      queue_(loop, pool, settings.max_queued_shots, [this](const auto& flight) { show(flight); }) {
  ids_.start_after(store.last_played_id());
  for (const play::Bay* bay : bays()) {
    for (const play::Record& last : store.page({.bay = bay->id}, Order::newest_first, std::nullopt, 1)) {
      roster_.at(bay->id).bay.last = {last.shot, last.outcome.value()};
    }
  }
}

bool Venue::awaits_flight(const std::string& id) {
  if (roster_.find(id) == nullptr) return false;
  const Roster::Entry& entry = roster_.at(id);
  return entry.referee != nullptr && !entry.arrivals.empty();
}

Journal::Ticket Venue::play(const std::string& id, const play::Strike& strike, Source source, ShotQueue::Deliver then) {
  Roster::Entry& entry = roster_.at(id);
  const Clock::time_point arrived = entry.arrivals.emplace_back(Clock::now());
  play::Shot shot =
      play::make_shot(id, setup_for(source, entry.bay.setup), strike, ids_.next(), std::chrono::system_clock::now());
  if (entry.referee != nullptr) entry.referee->prepare(shot);
  shot.device = std::move(source.device);
  entry.awaits_club_data = shot.id;
  metrics.shots.add(source.kind);
  queue_.submit(shot, std::move(then));
  play::Record record{
      .shot = std::move(shot),
      .source = std::string(shot_source_names.at(static_cast<std::size_t>(source.kind))),
      .raw = std::move(source.raw),
      .excluded = source.kind == ShotSource::swing};  // It says nothing of how the player hits a real ball.
  const Journal::Ticket ticket = journal_.write([record = std::move(record)](Store& store) { store.add(record); });
  metrics.to_store.start(ticket, arrived);
  return ticket;
}

void Venue::replay(const std::string& id, play::Shot shot, ShotQueue::Deliver then) {
  shot.replay_of = std::exchange(shot.id, ids_.next());
  shot.bay = id;
  roster_.at(id).arrivals.push_back(Clock::now());
  metrics.shots.add(ShotSource::replay);
  queue_.submit(std::move(shot), std::move(then));
}

void Venue::refuse(const std::string& id, const std::string& reason) {
  roster_.at(id).awaits_club_data = 0;
  queue_.after_shots(id, [this, id, reason] { fan_out_.announce(id, protocol::stream::refused_message(id, reason)); });
}

void Venue::mark_suspect(const std::string& id, play::ShotId shot, const std::string& reason) {
  journal_.write([shot, reason](Store& store) { store.set_suspicion(shot, reason); });
  std::optional<play::Result>& last = roster_.at(id).bay.last;
  if (last && last->shot.id == shot) last->shot.suspicion = reason;
  fan_out_.announce(id, protocol::stream::suspect_message(id, shot, reason));
}

void Venue::add_club_data(const std::string& id, const play::ClubData& data) {
  const play::ShotId shot = roster_.at(id).awaits_club_data;
  if (shot == 0) return;
  journal_.write([shot, data](Store& store) { store.set_club_data(shot, data); });
  queue_.after_shots(id, [this, id, shot, data] {
    roster_.at(id).bay.last->shot.strike.club_data = data;
    fan_out_.announce(id, protocol::stream::club_message(id, shot, data));
  });
}

void Venue::show(const std::shared_ptr<const Flight>& flight) {
  fan_out_.show(flight);
  if (queue_.size() == 0) fan_out_.flush(flight->shot.bay);  // No other shot could share the write.
  Roster::Entry& entry = roster_.at(flight->shot.bay);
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
