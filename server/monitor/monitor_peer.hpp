#pragma once

#include <deque>
#include <optional>
#include <string>

#include "protocol/openconnect/session.hpp"
#include "server/net/link.hpp"
#include "server/net/wait.hpp"
#include "server/venue/venue.hpp"

namespace loftwire::server {

/// A launch monitor's connection: it joins an Open Connect session to a link and a bay.
class MonitorPeer final : public Peer, private BayMonitor {
 public:
  MonitorPeer(Link& link, Venue& venue, const config::Settings& settings);

  void on_bytes(std::string_view bytes) override;
  void on_end_of_input() override;
  void on_drained() override { write_replies(); }
  void on_deadline() override;
  void on_shutdown() override;
  void on_closed(std::string_view reason) override;

 private:
  using Report = protocol::openconnect::Report;

  const play::MonitorStatus& status() const override { return status_; }
  void on_setup(const play::BaySetup& setup) override;
  void on_new_plan() override;

  void take_reports();
  void count_chatter();
  void act_on(const Report& report);
  void play_shot(const Report& report);
  void release_acks();
  void follow_status(const Report& report);
  void find_bay();
  void write_replies();

  Link& link_;
  Venue& venue_;
  const config::Settings& settings_;
  protocol::openconnect::Session session_;
  play::MonitorOrigin origin_;
  play::MonitorStatus status_;
  std::optional<std::string> bay_;
  std::optional<Clock::time_point> abandon_at_;  ///< Set while an unfinished object waits for more bytes.
  Wait for_room_;                                ///< In the queue of shots.
  Clock::time_point second_ends_;
  int chatter_ = 0;       ///< Messages in that second that played no shot.
  bool resting_ = false;  ///< There were too many, so it is not read until that second ends.
  struct Unsaved {
    Journal::Ticket ticket;
    std::uint64_t ack;
  };
  std::deque<Unsaved> unsaved_;  ///< Shots whose acknowledgements wait for the store, oldest first.
  Wait for_store_;               ///< To settle the oldest of them.
  bool stopped_ = false;         ///< It takes no more shots.
};

}  // namespace loftwire::server
