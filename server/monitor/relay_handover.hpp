#pragma once

#include <optional>
#include <string>

#include "server/monitor/bay_membership.hpp"
#include "server/monitor/event_reader.hpp"
#include "server/monitor/monitor_services.hpp"
#include "server/monitor/relay.hpp"

namespace loftwire::server {

/// Hands one monitor over to another simulator while its relay is up, and takes it back when the relay goes down.
/// It knows which events that simulator answers, and gives the bay the club that it chooses.
///
/// The simulator speaks only Open Connect. So a monitor of another protocol is never handed over: we go on answering
/// it, and send the simulator a translation of each shot.
class RelayHandover final : private Relay::Listener {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// Bytes from the simulator, for the monitor.
    virtual void on_simulator_bytes(std::string_view bytes) = 0;
    /// The simulator had the monitor and is gone, so the monitor must be armed again.
    virtual void on_taken_back() = 0;
    /// The answer to one of the questions below may have changed.
    virtual void on_handover_change() = 0;
  };

  RelayHandover(const MonitorServices& services, BayMembership& membership, ConnectionLog& log, Listener& listener);
  ~RelayHandover() override { services_.relays.erase(this); }

  /// Points the relay at the simulator of the monitor's present bay, or turns it off.
  void follow_bay();
  void feed(std::string_view bytes) {
    if (!translates_) relay_.feed(bytes);
  }
  /// Call it for each shot that is played.
  void note_shot(const golf::Strike& strike);
  /// Call it for each event as it is read, once it has moved the monitor to its bay.
  void note_event(EventNumber event);
  /// Passes on all that was fed, but for the last bytes, whose events have not been read.
  void pass_on(std::size_t unread_bytes) { relay_.pass_on(translates_ ? 0 : unread_bytes); }

  /// Whether the relay is still starting, so that nobody can say who will answer.
  bool undecided() const { return !translates_ && relay_.state() == Relay::State::starting; }
  bool simulator_has_monitor() const { return !translates_ && relay_.state() == Relay::State::up; }
  bool simulator_answers(EventNumber event) const;
  /// Whether the last event was relayed, and has had no answer.
  bool awaits_simulator() const;

 private:
  void on_relay_change(Relay::State before) override;
  void on_relayed_bytes(std::string_view bytes) override {
    if (!translates_) listener_.on_simulator_bytes(bytes);
  }
  void on_relayed_reply(const protocol::openconnect::Reply& reply, std::string_view raw) override;

  bool relaying() const { return undecided() || simulator_has_monitor(); }
  RelayHandover* host() const;
  void follow_player(const protocol::openconnect::Reply& reply);

  const MonitorServices& services_;
  BayMembership& membership_;
  ConnectionLog& log_;
  Listener& listener_;
  bool translates_;
  Relay relay_;
  std::int64_t shots_translated_ = 0;
  EventNumber last_event_ = 0;
  EventNumber first_relayed_ = 1;  ///< The first event since the relay was last down or off.
  /// The events that had been relayed when the simulator last gave an answer. We never answer those.
  EventNumber first_answered_ = 1;
  EventNumber last_answered_ = 0;
};

}  // namespace loftwire::server
