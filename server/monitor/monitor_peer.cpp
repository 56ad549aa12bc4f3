#include "server/monitor/monitor_peer.hpp"

#include <array>

#include <spdlog/spdlog.h>

#include "protocol/text/text.hpp"
#include "server/metrics.hpp"

namespace loftwire::server {
namespace {

namespace openconnect = protocol::openconnect;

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

openconnect::PlayerInfo player_of(const play::BaySetup& setup) { return {setup.hand, setup.club, setup.target_m}; }

void count_refusal(const openconnect::Report& report) {
  using Kind = openconnect::Report::Kind;
  if (report.kind == Kind::refused) metrics.refusals.add(report.too_fast ? Refusal::too_fast : Refusal::invalid);
  if (report.kind == Kind::malformed) metrics.refusals.add(Refusal::unreadable);
  if (report.kind == Kind::duplicate) metrics.refusals.add(Refusal::duplicate);
}

void trace_traffic(const Link& link, std::string_view direction, std::string_view bytes) {
  if (!spdlog::should_log(spdlog::level::trace)) return;
  spdlog::trace("monitor {} {} {}", link.endpoints().text(), direction, protocol::printable(bytes, traced_bytes));
}

}  // namespace

MonitorPeer::MonitorPeer(Link& link, Venue& venue, const config::Settings& settings)
    : link_(link),
      venue_(venue),
      settings_(settings),
      session_(policy_of(settings.monitor), player_of({}), Clock::now()),
      origin_{link.endpoints().local_port, link.endpoints().address} {
  spdlog::info("monitor {} connected to port {}", link.endpoints().text(), origin_.port);
  venue_.roster().enrol(*this);
  find_bay();
  write_replies();
}

void MonitorPeer::on_bytes(std::string_view bytes) {
  trace_traffic(link_, "sent", bytes);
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
  }
  write_replies();
}

void MonitorPeer::on_shutdown() {
  stopped_ = true;
  abandon_at_.reset();
  link_.pause_reading(true);
  session_.end_of_input();
  write_replies();
}

void MonitorPeer::on_closed(std::string_view reason) {
  venue_.roster().withdraw(*this);
  if (bay_) venue_.roster().detach(*bay_, *this);
  spdlog::info("monitor {} disconnected: {}", link_.endpoints().text(), reason);
}

void MonitorPeer::on_setup(const play::BaySetup& setup) {
  session_.set_player(player_of(setup));
  link_.set_deadline(Clock::now());
}

void MonitorPeer::on_new_plan() {
  if (bay_ || !stopped_) find_bay();
}

/// A shot is acknowledged only once it has a place in the queue. Until there is one, the sender waits.
void MonitorPeer::take_reports() {
  abandon_at_.reset();
  for_room_.end();
  while (!stopped_ && !resting_ && unsaved_.size() < max_unsaved) {
    if (!venue_.queue().has_room()) {
      for_room_.begin();
      venue_.queue().when_room(for_room_.guard([this] { take_reports(); }));
      break;
    }
    if (bay_ && venue_.awaits_flight(*bay_)) {
      for_room_.begin();
      venue_.queue().after_shots(*bay_, for_room_.guard([this] { take_reports(); }));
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
  link_.pause_reading(stopped_ || resting_ || for_room_.active() || unsaved_.size() >= max_unsaved);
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
    spdlog::warn("monitor {} is slowed: {} messages in a second played no shot", link_.endpoints().text(), chatter_);
}

void MonitorPeer::act_on(const Report& report) {
  count_refusal(report);
  if (report.kind != Report::Kind::malformed) follow_status(report);
  if (report.kind == Report::Kind::refused || report.kind == Report::Kind::malformed) {
    spdlog::warn("monitor {} refused: {}", link_.endpoints().text(), report.reason);
  }
  if (!bay_) return;
  switch (report.kind) {
    case Report::Kind::shot: play_shot(report); break;
    case Report::Kind::club_data: venue_.add_club_data(*bay_, report.strike.club_data); break;
    case Report::Kind::refused: venue_.refuse(*bay_, report.reason); break;
    case Report::Kind::malformed: venue_.refuse(*bay_, "the monitor's message is unreadable: " + report.reason); break;
    case Report::Kind::duplicate: spdlog::info("bay {}: the monitor sent its last shot again", *bay_); break;
    case Report::Kind::status: break;
  }
}

void MonitorPeer::play_shot(const Report& report) {
  const Journal::Ticket ticket = venue_.play(*bay_, report.strike, {ShotSource::monitor, status_.device, report.raw});
  unsaved_.push_back({ticket, session_.last_ack()});
  if (!for_store_.active()) release_acks();
}

/// A shot's 200 goes only once the store has it, so that an acknowledged shot survives a kill.
void MonitorPeer::release_acks() {
  Journal& journal = venue_.journal();
  while (!unsaved_.empty() && journal.settled(unsaved_.front().ticket)) unsaved_.pop_front();
  session_.hold_acks_from(unsaved_.empty() ? std::nullopt : std::optional(unsaved_.front().ack));
  if (unsaved_.empty()) return for_store_.end();
  const auto on_settled = [this] {
    const bool was_full = unsaved_.size() >= max_unsaved;
    release_acks();
    was_full ? take_reports() : write_replies();
  };
  for_store_.begin();
  journal.when_settled(unsaved_.front().ticket, for_store_.guard(on_settled));
}

void MonitorPeer::follow_status(const Report& report) {
  const play::MonitorStatus before = status_;
  status_.ready = report.ready.value_or(status_.ready);
  status_.ball_detected = report.ball_detected.value_or(status_.ball_detected);
  if (!report.device_id.empty()) status_.device = report.device_id;
  // A heartbeat without a DeviceID does not settle which bay this is; a shot cannot wait for one.
  const bool settles_device = !status_.device.empty() || report.kind != Report::Kind::status;
  if (settles_device && origin_.device != status_.device) {
    origin_.device = status_.device;
    find_bay();
  }
  if (bay_ && status_ != before) venue_.roster().refresh_monitors(*bay_);
}

void MonitorPeer::find_bay() {
  const std::optional<std::string> wanted = settings_.bays.plan.bay_for(origin_);
  if (wanted == bay_) return;
  if (bay_) venue_.roster().detach(*bay_, *this);
  bay_.reset();
  if (!wanted) return;
  bay_ = venue_.roster().attach(*wanted, *this) ? wanted : std::nullopt;
  if (bay_) return;
  metrics.turned_away.add(PortKind::monitor);
  const std::string reason = fmt::format("there are already {} bays; raise bays.max", settings_.bays.max);
  stopped_ = true;
  link_.write(openconnect::error_reply(reason));
  link_.close(reason);
}

void MonitorPeer::write_replies() {
  while (!link_.busy()) {
    const std::optional<std::string> reply = session_.next_reply(Clock::now());
    if (!reply) break;
    trace_traffic(link_, "is told", *reply);
    link_.write(*reply);
  }
  if (stopped_ && unsaved_.empty() && !session_.next_deadline()) return link_.close("the server is stopping");
  if (session_.finished()) return link_.close("it has finished");
  // A busy link calls back when it drains.
  std::optional<Clock::time_point> next = link_.busy() ? std::nullopt : session_.next_deadline();
  if (abandon_at_ && (!next || *abandon_at_ < *next)) next = abandon_at_;
  if (resting_ && (!next || second_ends_ < *next)) next = second_ends_;
  link_.set_deadline(next);
}

}  // namespace loftwire::server
