#include "server/monitor/monitor_peer.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "protocol/catalogue/protocols.hpp"
#include "server/core/club_tables.hpp"
#include "server/core/metrics.hpp"
#include "server/monitor/bay_news.hpp"

namespace loftwire::server {
namespace {

using Traffic = formats::RecordedTraffic::Event;

constexpr std::size_t traced_bytes = 8192;
/// How long a monitor that has half-closed is kept for the other simulator's last answer.
constexpr std::chrono::seconds last_answer_wait{1};

void trace_traffic(const Connection& connection, std::string_view direction, std::string_view bytes) {
  if (!spdlog::should_log(spdlog::level::trace)) return;
  spdlog::trace("monitor {} {} {}", connection.endpoints().text(), direction, printable(bytes, traced_bytes));
}

protocol::monitor::ReplyOptions reply_options(const config::MonitorSettings& settings) {
  constexpr std::array terminators{"", "\n", "\r\n"};
  return {.reply_gap = std::chrono::milliseconds(settings.reply_gap_ms),
          .terminator = terminators.at(static_cast<std::size_t>(settings.reply_terminator))};
}

}  // namespace

MonitorPeer::MonitorPeer(Connection& connection, const MonitorServices& services, const ProtocolKind& kind,
                         std::string dialled)
    : connection_(connection),
      services_(services),
      protocol_(kind.make(reply_options(services.settings.monitor), Clock::now())),
      dialled_(std::move(dialled)),
      log_(services.doctor.open(kind, connection.endpoints(), !dialled_.empty())),
      reader_(*protocol_, connection.endpoints().text(), services.settings.monitor.max_shots_per_second != 0),
      membership_(services.settings, services.bays, kind, connection.endpoints(), *this),
      answers_([this] { advance(); }),
      controls_(services, membership_, [this](const std::string& reason) { on_control_refused(reason); }),
      dispatcher_(services, membership_, *log_, answers_, controls_, [this] { advance(); }),
      relay_(services, membership_, *log_, *this) {
  const Endpoints& from = connection.endpoints();
  spdlog::info("monitor {} connected to port {}", from.text(), from.local_port);
  services.recorder.add(log_->id, Traffic::open, from.text(), from.local_port,
                        &kind == &protocol::open_connect() ? "" : kind.id);
  if (!dialled_.empty()) services.doctor.note_dial(dialled_, {});
  membership_.join();
  advance();
}

void MonitorPeer::on_bytes(std::string_view bytes) {
  trace_traffic(connection_, "sent", bytes);
  services_.recorder.add(log_->id, Traffic::sent, bytes);
  log_->last_heard = std::chrono::system_clock::now();
  if (!protocol_->closing()) relay_.feed(bytes);
  reader_.feed(bytes);
  advance();
}

void MonitorPeer::on_end_of_input() {
  protocol_->end_of_input();
  advance();
}

void MonitorPeer::on_shutdown() {
  reader_.stop();
  protocol_->end_of_input();
  advance();
}

void MonitorPeer::on_closed(std::string_view reason) {
  services_.recorder.add(log_->id, Traffic::close, reason);
  services_.doctor.close(log_, reason);
  if (!dialled_.empty()) services_.doctor.note_dial(dialled_, "the connection ended");
  membership_.leave();
  spdlog::info("monitor {} disconnected: {}", connection_.endpoints().text(), reason);
}

void MonitorPeer::on_bay_chosen() {
  log_->bay = membership_.bay();
  log_->device = membership_.device();
  relay_.follow_bay();
}

void MonitorPeer::on_bay_setup(const golf::Bay& bay) {
  protocol::monitor::PlayerInfo player = player_info(bay);
  if (log_->protocol != &protocol::open_connect())
    player.club_carry_m = standard_tables(bay.setup).range_of(bay.setup.club).carry_m;
  protocol_->set_player(player);
  advance_soon();
}

void MonitorPeer::on_other_shot(const Flight& flight) {
  protocol_->announce_shot(played_shot(flight, target_of(services_.bays.at(flight.shot.bay))));
  advance_soon();
}

void MonitorPeer::on_control_refused(const std::string& reason) {
  spdlog::info("monitor {} asked in vain: {}", connection_.endpoints().text(), reason);
  protocol_->announce_error(reason);
  advance_soon();
}

void MonitorPeer::on_turned_away(const std::string& reason) {
  metrics.turned_away.add(PortKind::monitor);
  services_.doctor.note_turned_away(connection_.endpoints(), reason);
  reader_.stop();
  write(protocol_->refusal(reason));
  connection_.close(reason);
}

/// Does all that can be done now, whatever has just changed.
void MonitorPeer::advance() {
  // An answer can be released while its own event is being dispatched. The call under way then sees to it.
  if (std::exchange(advancing_, true)) return;
  advance_wanted_ = false;
  take_events();
  relay_.pass_on(protocol_->unread_bytes());
  connection_.pause_reading(reader_.paused() || dispatcher_.has_event() || answers_.full());
  write_output();
  close_or_sleep();
  advancing_ = false;
  if (advance_wanted_) advance_soon();
}

/// For a caller that is in the middle of changing a bay or the relay, which an advance could change again.
void MonitorPeer::advance_soon() {
  advance_wanted_ = true;
  connection_.set_deadline(Clock::now());
}

void MonitorPeer::take_events() {
  while (true) {
    give_answers();
    if (reader_.stopped() || answers_.full()) return;
    if (!dispatcher_.has_event() && !read_event()) return;
    const std::optional<formats::Verdict> verdict = dispatcher_.dispatch();
    if (!verdict) return;
    verdict->kind == formats::Verdict::Kind::shot ? relay_.note_shot(verdict->strike)
                                                  : reader_.count_chatter(Clock::now());
  }
}

/// Gives the dispatcher the next event, once that has settled the monitor's bay. Returns whether there was one.
bool MonitorPeer::read_event() {
  std::optional<ReadEvent> read = reader_.next(Clock::now());
  if (!read) return false;
  membership_.follow(read->event);
  if (reader_.stopped()) return false;  // There was no room for its bay.
  const bool acts_as_monitor = read->event.ready.has_value() || read->event.sent_speed != 0;
  if (acts_as_monitor && !std::exchange(log_->is_monitor, true)) relay_.follow_bay();
  relay_.note_event(read->number);
  dispatcher_.take(std::move(*read));
  return true;
}

void MonitorPeer::give_answers() {
  if (relay_.undecided()) return;
  while (const std::optional<AnswerQueue::Answer> answer = answers_.pop()) {
    if (relay_.simulator_answers(answer->event)) {
      protocol_->skip_answer();
      continue;
    }
    std::string text = protocol_->answer(answer->verdict, answer->shot, Clock::now());
    log_->note_reply(answer->event, std::move(text));
  }
}

/// While another simulator has the monitor, we write only our answers to what it never received.
void MonitorPeer::write_output() {
  while (!relay_.undecided() && !connection_.busy()) {
    const std::optional<protocol::monitor::Output> output = protocol_->next_output(Clock::now());
    if (!output) return;
    if (output->is_answer || !relay_.simulator_has_monitor()) write(output->bytes);
  }
}

void MonitorPeer::close_or_sleep() {
  if (relay_.undecided()) return;  // Its next change calls back within a second.
  const std::optional<Clock::time_point> output_due = protocol_->next_deadline();
  if (reader_.stopped() && answers_.empty() && !output_due) return connection_.close("the server is stopping");
  if (protocol_->finished()) {
    if (!close_at_) close_at_ = Clock::now() + last_answer_wait;
    if (!relay_.awaits_simulator() || Clock::now() >= *close_at_) return connection_.close("it has finished");
  }
  // A busy connection calls back when it drains, and a full queue of answers when the oldest is released.
  connection_.set_deadline(
      protocol::monitor::earliest({connection_.busy() ? std::nullopt : output_due,
                                   answers_.full() ? std::nullopt : reader_.deadline(), close_at_}));
}

/// A monitor that does not read loses what a simulator sends it.
void MonitorPeer::write(std::string_view bytes) {
  if (connection_.busy()) return;
  trace_traffic(connection_, "is told", bytes);
  services_.recorder.add(log_->id, Traffic::reply, bytes);
  connection_.write(bytes);
}

}  // namespace loftwire::server
