#include "server/monitor/relay_handover.hpp"

#include <spdlog/spdlog.h>

#include "formats/monitor/openconnect_message.hpp"
#include "protocol/catalogue/protocols.hpp"
#include "server/monitor/dial_loops.hpp"

namespace loftwire::server {

RelayHandover::RelayHandover(const MonitorServices& services, BayMembership& membership, ConnectionLog& log,
                             Listener& listener)
    : services_(services),
      membership_(membership),
      log_(log),
      listener_(listener),
      translates_(log.protocol != &protocol::open_connect()),
      relay_(services.loop, *this,
             [&services](const auto& to) { return reason_not_to_dial(services.settings, services.ports, to); }) {
  services.relays.insert(this);
}

void RelayHandover::follow_bay() {
  const std::optional<std::string>& bay = membership_.bay();
  const std::string own = bay ? services_.bays.named(*bay).forward : "";
  // A simulator may take only one connection, which must not go to a button box.
  relay_.point_at(!log_.is_monitor || host() != nullptr ? "" : own.empty() ? services_.settings.monitor.forward : own);
}

/// A simulator may take only one connection, so a device that joins a monitor's bay uses that monitor's.
RelayHandover* RelayHandover::host() const {
  if (!log_.protocol->joins_a_monitor) return nullptr;
  for (RelayHandover* other : services_.relays) {
    const bool is_host = !other->log_.protocol->joins_a_monitor && other->membership_.bay() == membership_.bay();
    if (is_host && other->relay_.state() == Relay::State::up) return other;
  }
  return nullptr;
}

void RelayHandover::note_shot(const golf::Strike& strike) {
  RelayHandover* const shared = host();
  if (!translates_ || (shared == nullptr && relay_.state() == Relay::State::off)) return;
  const physics::Launch& launch = strike.launch;
  const std::string message = formats::encode_open_connect(
      {launch.speed_mps, launch.vla_deg, launch.hla_deg, {launch.spin_rpm, launch.axis_deg}}, membership_.device(),
      ++shots_translated_, strike.club_data);
  shared != nullptr ? shared->relay_.interject(message) : relay_.feed(message);
}

void RelayHandover::note_event(EventNumber event) {
  last_event_ = event;
  if (!relaying()) first_relayed_ = event + 1;
}

bool RelayHandover::simulator_answers(EventNumber event) const {
  return (simulator_has_monitor() && event >= first_relayed_) || (event >= first_answered_ && event <= last_answered_);
}

bool RelayHandover::awaits_simulator() const {
  if (translates_) return shots_translated_ > 0 && relay_.state() == Relay::State::starting;
  return last_event_ >= first_relayed_ && last_event_ > last_answered_;
}

void RelayHandover::on_relay_change(Relay::State before) {
  using State = Relay::State;
  const State now = relay_.state();
  if (!relaying()) first_relayed_ = last_event_ + 1;
  log_.relay_to = now == State::starting ? "" : relay_.address();
  log_.relay_problem = relay_.problem();
  membership_.set_relay_up(now == State::up || now == State::down ? std::optional(now == State::up) : std::nullopt);
  if (now == State::up) spdlog::info("monitor {} is relayed to {}", log_.from.text(), relay_.address());
  if (now == State::down) {
    spdlog::warn("the simulator at {} is down ({}), so we answer monitor {} ourselves", relay_.address(),
                 relay_.problem(), log_.from.text());
  }
  if (before == State::up && !translates_) listener_.on_taken_back();
  listener_.on_handover_change();
}

void RelayHandover::on_relayed_reply(const protocol::openconnect::Reply& reply, std::string_view raw) {
  if (reply.code == protocol::openconnect::Reply::player) follow_player(reply);
  if (!reply.is_answer() || translates_) return;
  log_.note_simulator_reply(raw);
  first_answered_ = first_relayed_;
  last_answered_ = last_event_;
  listener_.on_handover_change();
}

/// The other simulator chooses the club and the hand, unless the bay is playing a round of its own.
void RelayHandover::follow_player(const protocol::openconnect::Reply& reply) {
  const std::optional<std::string>& bay = membership_.bay();
  if (!bay || services_.bays.at(*bay).round) return;
  const golf::BaySetup& before = services_.bays.at(*bay).setup;
  golf::BaySetup setup = before;
  setup.club = golf::parse_club(reply.club).value_or(setup.club);
  if (!reply.hand.empty()) setup.hand = reply.hand == code(golf::Hand::left) ? golf::Hand::left : golf::Hand::right;
  if (setup.club == before.club && setup.hand == before.hand) return;
  services_.bays.change_setup(*bay, {setup, {"club", "hand"}});
}

}  // namespace loftwire::server
