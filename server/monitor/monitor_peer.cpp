#include "server/monitor/monitor_peer.hpp"

#include <array>

#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

namespace openconnect = protocol::openconnect;
using Traffic = formats::RecordedTraffic::Event;

constexpr std::size_t traced_bytes = 8192;
/// Past this many shots on their way to the store, a sender waits. More lets one flood fill larger commits.
constexpr std::size_t max_unsaved = 512;
/// Of messages that play no shot. Each may become one that displays must not lose, so a flood would disconnect them.
constexpr int max_chatter_per_second = 250;

openconnect::Policy policy_of(const config::MonitorSettings& settings) {
  constexpr std::array terminators{"", "\n", "\r\n"};
  return {.reply_gap = std::chrono::milliseconds(settings.reply_gap_ms),
          .duplicate_window = seconds(settings.duplicate_window_s),
          .max_shots_per_second = settings.max_shots_per_second,
          .terminator = terminators.at(static_cast<std::size_t>(settings.reply_terminator))};
}

openconnect::PlayerInfo player_of(const golf::BaySetup& setup) { return {setup.hand, setup.club, setup.target_m}; }

void count_refusal(const formats::MonitorEvent& report) {
  using Kind = formats::MonitorEvent::Kind;
  if (report.kind == Kind::refused) metrics.refusals.add(report.too_fast ? Refusal::too_fast : Refusal::invalid);
  if (report.kind == Kind::malformed) metrics.refusals.add(Refusal::unreadable);
  if (report.kind == Kind::duplicate) metrics.refusals.add(Refusal::duplicate);
}

void trace_traffic(const Connection& connection, std::string_view direction, std::string_view bytes) {
  if (!spdlog::should_log(spdlog::level::trace)) return;
  spdlog::trace("monitor {} {} {}", connection.endpoints().text(), direction, printable(bytes, traced_bytes));
}

}  // namespace

MonitorPeer::MonitorPeer(Connection& connection, const MonitorServices& services, std::string dialled)
    : connection_(connection),
      services_(services),
      bays_(services.bays),
      pipeline_(services.pipeline),
      settings_(services.settings),
      dialled_(std::move(dialled)),
      log_(services.doctor.open(connection.endpoints(), !dialled_.empty())),
      session_(policy_of(settings_.monitor), player_of({}), Clock::now(),
               [this](const std::string& device_id) { return corrections_for(device_id); }),
      relay_(services.loop, *this, [&services](const auto& to) { return services.reason_not_to_dial(to); }),
      origin_{connection.endpoints().local_port, connection.endpoints().address} {
  spdlog::info("monitor {} connected to port {}", connection.endpoints().text(), origin_.port);
  services.recorder.add(log_->id, Traffic::open, connection.endpoints().text(), origin_.port);
  if (!dialled_.empty()) services.doctor.note_dial(dialled_, {});
  connected_.begin();
  bays_.enrol(*this);
  find_bay();
  point_relay();
  write_replies();
}

void MonitorPeer::on_bytes(std::string_view bytes) {
  trace_traffic(connection_, "sent", bytes);
  services_.recorder.add(log_->id, Traffic::sent, bytes);
  log_->last_heard = std::chrono::system_clock::now();
  if (!session_.closing()) relay_.feed(bytes);
  session_.feed(bytes);
  take_reports();
}

void MonitorPeer::on_end_of_input() {
  session_.end_of_input();
  take_reports();
}

void MonitorPeer::on_deadline() {
  const Clock::time_point now = Clock::now();
  if (resting_ && now >= second_ends_) {
    resting_ = false;
    return take_reports();
  }
  if (abandon_at_ && now >= *abandon_at_) {
    abandon_at_.reset();
    if (const auto report = session_.abandon_object(now)) act_on(*report);
    relay_.pass_on(session_.unreported_bytes());
  }
  write_replies();
}

void MonitorPeer::on_shutdown() {
  stopped_ = true;
  abandon_at_.reset();
  connection_.pause_reading(true);
  session_.end_of_input();
  write_replies();
}

void MonitorPeer::on_closed(std::string_view reason) {
  services_.recorder.add(log_->id, Traffic::close, reason);
  services_.doctor.close(log_, reason);
  if (!dialled_.empty()) services_.doctor.note_dial(dialled_, "the connection ended");
  bays_.withdraw(*this);
  if (bay_) bays_.detach(*bay_, *this);
  spdlog::info("monitor {} disconnected: {}", connection_.endpoints().text(), reason);
}

void MonitorPeer::on_setup(const golf::BaySetup& setup) {
  session_.set_player(player_of(setup));
  connection_.set_deadline(Clock::now());
}

void MonitorPeer::on_new_plan() {
  if (bay_ || !stopped_) find_bay();
  point_relay();
}

void MonitorPeer::point_relay() {
  const std::string own = bay_ ? bays_.named(*bay_).forward : "";
  relay_.point_at(own.empty() ? settings_.monitor.forward : own);
}

void MonitorPeer::on_relay_change(Relay::State before) {
  using State = Relay::State;
  const State now = relay_.state();
  log_->relay_to = now == State::starting ? "" : relay_.address();
  log_->relay_problem = relay_.problem();
  status_.relay_up = now == State::up || now == State::down ? std::optional(now == State::up) : std::nullopt;
  if (bay_) bays_.refresh_monitors(*bay_);
  if (now == State::up) spdlog::info("monitor {} is relayed to {}", connection_.endpoints().text(), relay_.address());
  if (now == State::down)
    spdlog::warn("the simulator at {} is down ({}), so we answer monitor {} ourselves", relay_.address(),
                 relay_.problem(), connection_.endpoints().text());

  if (before == State::down) own_acks_ = session_.acks_queued();
  if (before == State::up) session_.greet();
  if (now != State::up) awaits_simulator_ = false;
  connection_.set_deadline(Clock::now());
}

/// The other simulator chooses the club, unless the bay is playing a round of its own.
void MonitorPeer::on_relayed_reply(const openconnect::Reply& reply, std::string_view raw) {
  if (reply.is_answer()) {
    log_->hear_reply(raw);
    awaits_simulator_ = false;
    if (close_at_) connection_.set_deadline(Clock::now());
  }
  if (reply.code != openconnect::Reply::player || !bay_ || bays_.at(*bay_).round) return;
  const golf::BaySetup& before = bays_.at(*bay_).setup;
  golf::BaySetup setup = before;
  setup.club = golf::parse_club(reply.club).value_or(setup.club);
  if (!reply.hand.empty()) setup.hand = reply.hand == code(golf::Hand::left) ? golf::Hand::left : golf::Hand::right;
  if (setup.club != before.club || setup.hand != before.hand) bays_.change_setup(*bay_, {setup, {"club", "hand"}});
}

/// It is asked while a message is read, and so before that has moved the monitor to its bay.
golf::Corrections MonitorPeer::corrections_for(const std::string& device_id) const {
  const std::string& device = device_id.empty() ? status_.device : device_id;
  const std::string bay = settings_.bays.plan.bay_for({origin_.port, origin_.address, device}).value();
  golf::Corrections corrections = services_.doctor.corrections({bay, device});
  const golf::Bay* here = bays_.find(bay);
  if (here != nullptr && here->setup.club == golf::Club::pt) corrections.min_speed_mps = 0;
  return corrections;
}

/// A shot is acknowledged only once it has a place in the queue. Until there is one, the sender waits.
void MonitorPeer::take_reports() {
  abandon_at_.reset();
  for_room_.end();
  while (!stopped_ && !resting_ && unsaved_.size() < max_unsaved) {
    if (pipeline_.obstacle(bay_.value_or(""))) {
      for_room_.begin();
      pipeline_.when_clear(bay_.value_or(""), for_room_.guard([this] { take_reports(); }));
      break;
    }
    const std::optional<Report> report = session_.next(Clock::now());
    if (!report) {
      if (session_.mid_object()) abandon_at_ = Clock::now() + openconnect::unfinished_timeout;
      break;
    }
    act_on(*report);
    if (report->kind != Report::Kind::shot) count_chatter();
  }
  relay_.pass_on(session_.unreported_bytes());
  connection_.pause_reading(stopped_ || resting_ || for_room_.active() || unsaved_.size() >= max_unsaved);
  write_replies();
}

void MonitorPeer::count_chatter() {
  if (settings_.monitor.max_shots_per_second == 0) return;
  if (const Clock::time_point now = Clock::now(); now >= second_ends_) {
    second_ends_ = now + std::chrono::seconds(1);
    chatter_ = 0;
  }
  resting_ = ++chatter_ >= max_chatter_per_second;
  if (resting_)
    spdlog::warn("monitor {} is slowed: {} messages in a second played no shot", connection_.endpoints().text(),
                 chatter_);
}

void MonitorPeer::act_on(const Report& report) {
  count_refusal(report);
  if (report.kind != Report::Kind::malformed) follow_status(report);
  if (report.kind == Report::Kind::refused || report.kind == Report::Kind::malformed) {
    spdlog::warn("monitor {} refused: {}", connection_.endpoints().text(), report.reason);
  }
  if (bay_ && report.kind == Report::Kind::shot) play_shot(report);
  note(report, 0);
  if (!bay_) return;
  const auto refuse = [this](const std::string& bay, const std::string& reason) {
    pipeline_.after_shots(bay, [last = last_shot_] { *last = 0; });
    pipeline_.announce_refusal(bay, reason);
  };
  switch (report.kind) {
    case Report::Kind::ignored:
    case Report::Kind::refused: refuse(*bay_, report.reason); break;
    case Report::Kind::club_data:
      pipeline_.after_shots(*bay_,
                            [&pipeline = pipeline_, bay = *bay_, last = last_shot_, data = report.strike.club_data] {
                              if (*last != 0) pipeline.add_club_data(bay, *last, data);
                            });
      break;
    case Report::Kind::malformed: refuse(*bay_, "the monitor's message is unreadable: " + report.reason); break;
    case Report::Kind::duplicate: spdlog::info("bay {}: the monitor sent its last shot again", *bay_); break;
    case Report::Kind::shot:
    case Report::Kind::status: break;
  }
}

void MonitorPeer::note(const Report& report, golf::ShotId shot) {
  awaits_simulator_ = relay_.state() == Relay::State::up || relay_.state() == Relay::State::starting;
  log_->device = status_.device;
  log_->hear(report, shot, awaits_simulator_ ? "" : openconnect::answer_to(report));
  if (bay_ && report.kind == Report::Kind::refused)
    services_.doctor.note_refusal({*bay_, status_.device}, report.sent_speed);
}

void MonitorPeer::play_shot(const Report& report) {
  const auto name_in_log =
      connected_.guard([this, raw = report.raw.substr(0, ConnectionLog::max_raw_bytes)](golf::ShotId id) {
        for (ConnectionLog::Message& message : log_->messages) {
          if (message.raw == raw && message.kind == Report::Kind::shot && message.shot == 0) message.shot = id;
        }
        log_->last_shot = Clock::now();
      });
  const auto examine = [&doctor = services_.doctor, number = report.shot_number, last = last_shot_,
                        name_in_log](const auto& flight) {
    *last = flight->shot.id;
    name_in_log(flight->shot.id);
    doctor.examine(flight->shot, number);
  };
  unsaved_.push_back(session_.last_ack());
  session_.hold_acks_from(unsaved_.front());
  pipeline_.submit({*bay_, report.strike, ShotSource::monitor, status_.device, report.raw},
                   {examine, connected_.guard([this](const auto& /*flight*/) { release_ack(); })});
}

/// A shot's 200 goes only once the store has it, so that an acknowledged shot survives a kill.
void MonitorPeer::release_ack() {
  const bool was_full = unsaved_.size() >= max_unsaved;
  unsaved_.pop_front();
  session_.hold_acks_from(unsaved_.empty() ? std::nullopt : std::optional(unsaved_.front()));
  was_full ? take_reports() : write_replies();
}

void MonitorPeer::follow_status(const Report& report) {
  const golf::MonitorStatus before = status_;
  status_.ready = report.ready.value_or(status_.ready);
  status_.ball_detected = report.ball_detected.value_or(status_.ball_detected);
  if (!report.device_id.empty()) status_.device = report.device_id;
  // A heartbeat without a DeviceID does not settle which bay this is; a shot cannot wait for one.
  const bool settles_device = !status_.device.empty() || report.kind != Report::Kind::status;
  if (settles_device && origin_.device != status_.device) {
    origin_.device = status_.device;
    find_bay();
    point_relay();
  }
  if (bay_ && status_ != before) bays_.refresh_monitors(*bay_);
}

void MonitorPeer::find_bay() {
  const std::optional<std::string> wanted = settings_.bays.plan.bay_for(origin_);
  if (wanted == bay_) return;
  if (bay_) bays_.detach(*bay_, *this);
  bay_.reset();
  if (wanted && bays_.attach(*wanted, *this)) bay_ = wanted;
  log_->bay = bay_;
  if (bay_ || !wanted) return;
  metrics.turned_away.add(PortKind::monitor);
  const std::string reason = fmt::format("there are already {} bays; raise bays.max", settings_.bays.max);
  stopped_ = true;
  services_.doctor.note_turned_away(reason);
  tell(openconnect::error_reply(reason));
  connection_.close(reason);
}

/// While the relay is up our own replies are let go, each as its time comes, so that the session keeps its pace.
void MonitorPeer::write_replies() {
  if (relay_.state() == Relay::State::starting) return;  // Its next change calls back.
  while (!connection_.busy()) {
    const bool ours = relay_.state() != Relay::State::up || session_.acks_gone() < own_acks_;
    const std::optional<std::string> reply = session_.next_reply(Clock::now());
    if (!reply) break;
    if (ours) tell(*reply);
  }
  if (stopped_ && unsaved_.empty() && !session_.next_deadline()) return connection_.close("the server is stopping");
  if (is_done()) return connection_.close("it has finished");
  // A busy connection calls back when it drains.
  std::optional<Clock::time_point> next = connection_.busy() ? std::nullopt : session_.next_deadline();
  if (abandon_at_ && (!next || *abandon_at_ < *next)) next = abandon_at_;
  if (resting_ && (!next || second_ends_ < *next)) next = second_ends_;
  connection_.set_deadline(next ? next : close_at_);
}

/// One that half-closes is given a second to get the simulator's last answer.
bool MonitorPeer::is_done() {
  if (!session_.finished()) return false;
  if (!close_at_) close_at_ = Clock::now() + std::chrono::seconds(1);
  return !awaits_simulator_ || Clock::now() >= *close_at_;
}

/// A monitor that does not read loses what a simulator sends it.
void MonitorPeer::tell(std::string_view bytes) {
  if (connection_.busy()) return;
  trace_traffic(connection_, "is told", bytes);
  services_.recorder.add(log_->id, Traffic::reply, bytes);
  connection_.write(bytes);
}

}  // namespace loftwire::server
