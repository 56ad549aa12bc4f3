#pragma once

#include <deque>
#include <optional>
#include <string>

#include "protocol/openconnect/session.hpp"
#include "server/monitor/monitors.hpp"
#include "server/monitor/relay.hpp"
#include "server/net/pending_callback.hpp"

namespace loftwire::server {

/// A launch monitor's connection: it joins an Open Connect session to a connection and a bay, and perhaps a relay.
class MonitorPeer final : public Peer, private BayMonitor, private Relay::Listener {
 public:
  /// `dialled` is the address that we called it at, if we did.
  MonitorPeer(Connection& connection, const MonitorServices& services, std::string dialled = {});

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override;
  void on_drained() override { write_replies(); }
  void on_deadline() override;
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  using Report = formats::MonitorEvent;

  const golf::MonitorStatus& status() const override { return status_; }
  void on_setup(const golf::BaySetup& setup) override;
  void on_new_plan() override;
  void on_relay_change(Relay::State before) override;
  void on_relayed_bytes(std::string_view bytes) override { tell(bytes); }
  void on_relayed_reply(const protocol::openconnect::Reply& reply, std::string_view raw) override;

  void take_reports();
  void count_chatter();
  void act_on(const Report& report);
  golf::Corrections corrections_for(const std::string& device_id) const;
  void note(const Report& report, golf::ShotId shot);
  void play_shot(const Report& report);
  void release_ack();
  void follow_status(const Report& report);
  void find_bay();
  void point_relay();
  void write_replies();
  bool is_done();
  void tell(std::string_view bytes);

  Connection& connection_;
  const MonitorServices& services_;
  BayRegistry& bays_;
  ShotPipeline& pipeline_;
  const config::Settings& settings_;
  std::string dialled_;
  Doctor::ConnectionLogs::iterator log_;
  protocol::openconnect::Session session_;
  Relay relay_;
  std::uint64_t own_acks_ = 0;     ///< Those numbered below this are for messages that the relay did not take.
  bool awaits_simulator_ = false;  ///< The last message was relayed, and has no answer yet.
  std::optional<Clock::time_point> close_at_;  ///< Set while a monitor that has finished waits for that.
  golf::MonitorOrigin origin_;
  golf::MonitorStatus status_;
  std::optional<std::string> bay_;
  std::optional<Clock::time_point> abandon_at_;  ///< Set while an unfinished object waits for more bytes.
  PendingCallback for_room_;                     ///< In the queue of shots.
  Clock::time_point second_ends_;
  int chatter_ = 0;                    ///< Messages in that second that played no shot.
  bool resting_ = false;               ///< There were too many, so it is not read until that second ends.
  std::deque<std::uint64_t> unsaved_;  ///< Acknowledgements that wait for the store, oldest first.
  PendingCallback connected_;
  std::shared_ptr<golf::ShotId> last_shot_ = std::make_shared<golf::ShotId>(0);
  bool stopped_ = false;  ///< It takes no more shots.
};

}  // namespace loftwire::server
