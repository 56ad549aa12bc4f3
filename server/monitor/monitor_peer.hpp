#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/monitor/event_dispatcher.hpp"
#include "server/monitor/relay_handover.hpp"

namespace loftwire::server {

/// A launch monitor's connection, in any protocol. It moves bytes between the connection and the protocol, and takes
/// each event through the parts that do the rest:
///
///     EventReader -> BayMembership -> EventDispatcher -> AnswerQueue -> the protocol, or RelayHandover's simulator
class MonitorPeer final : public Peer, private BayMembership::Listener, private RelayHandover::Listener {
 public:
  /// `dialled` is the address that we called it at, if we did.
  MonitorPeer(Connection& connection, const MonitorServices& services, const ProtocolKind& kind,
              std::string dialled = {});

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override;
  void on_drained() override { advance(); }
  void on_deadline() override { advance(); }
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  void on_bay_chosen() override;
  void on_bay_setup(const golf::Bay& bay) override;
  void on_other_shot(const Flight& flight) override;
  void on_turned_away(const std::string& reason) override;
  void on_simulator_bytes(std::string_view bytes) override { write(bytes); }
  void on_taken_back() override { protocol_->arm(); }
  void on_handover_change() override { advance_soon(); }

  void on_control_refused(const std::string& reason);
  void advance();
  void advance_soon();
  void take_events();
  bool read_event();
  void give_answers();
  void write_output();
  void close_or_sleep();
  void write(std::string_view bytes);

  Connection& connection_;
  const MonitorServices& services_;
  std::unique_ptr<protocol::monitor::MonitorProtocol> protocol_;
  std::string dialled_;
  Doctor::ConnectionLogs::iterator log_;
  EventReader reader_;
  BayMembership membership_;
  AnswerQueue answers_;
  BayControls controls_;
  EventDispatcher dispatcher_;
  RelayHandover relay_;
  std::optional<Clock::time_point> close_at_;  ///< Set while a monitor that has finished waits for a relayed answer.
  bool advancing_ = false;
  bool advance_wanted_ = false;  ///< Something has changed since the last advance began.
};

}  // namespace loftwire::server
