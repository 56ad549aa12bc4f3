#include "server/monitor/event_dispatcher.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "protocol/catalogue/protocols.hpp"
#include "server/core/metrics.hpp"
#include "server/monitor/bay_news.hpp"

namespace loftwire::server {
namespace {

void count_refusal(const formats::Verdict& verdict) {
  using Kind = formats::Verdict::Kind;
  if (verdict.kind == Kind::refused) metrics.refusals.add(verdict.too_fast ? Refusal::too_fast : Refusal::invalid);
  if (verdict.kind == Kind::malformed) metrics.refusals.add(Refusal::unreadable);
  if (verdict.kind == Kind::duplicate) metrics.refusals.add(Refusal::duplicate);
}

/// What the doctor may keep of a message. One that came to the wrong port may hold a secret: a browser's cookies and
/// query, or the answer to another simulator's challenge.
std::string_view without_secrets(const formats::MonitorEvent& event, bool of_another_protocol) {
  const std::string_view raw = event.raw;
  if (event.kind != formats::MonitorEvent::Kind::malformed) return raw;
  if (raw.find(" HTTP/") != std::string_view::npos) return raw.substr(0, raw.find_first_of("?\r\n"));
  return of_another_protocol ? "(not kept)" : raw;
}

/// Nothing where the bay's own setting holds.
std::optional<physics::PuttLaunch> putt_launch_of(const formats::MonitorEvent& event,
                                                  const golf::Corrections& corrections) {
  if (corrections.putting_launch == golf::DevicePuttLaunch::skid) return physics::PuttLaunch::skid;
  if (corrections.putting_launch == golf::DevicePuttLaunch::roll || event.is_rolling_putt)
    return physics::PuttLaunch::roll;
  return std::nullopt;
}

}  // namespace

EventDispatcher::EventDispatcher(const MonitorServices& services, const BayMembership& membership, ConnectionLog& log,
                                 AnswerQueue& answers, BayControls& controls, std::function<void()> on_clear)
    : services_(services),
      membership_(membership),
      log_(log),
      answers_(answers),
      controls_(controls),
      on_clear_(std::move(on_clear)),
      judge_(services.recent_shots, services.settings.monitor.max_shots_per_second, Clock::now()) {}

std::optional<formats::Verdict> EventDispatcher::dispatch() {
  if (must_wait()) return std::nullopt;
  ReadEvent read = *std::exchange(event_, std::nullopt);
  // Only a heartbeat or a malformed message can come before the bay is known, and neither is played anywhere.
  const DeviceKey device{membership_.bay().value_or(""), membership_.device()};
  protocol::monitor::PlayerInfo player;
  if (const golf::Bay* bay = services_.bays.find(device.bay))
    player = {bay->setup.hand, read.event.club.value_or(bay->setup.club)};
  name_mistaken_protocol(read.event);
  const std::optional<std::string_view> ban = services_.bays.ban_on_shots(device.bay);
  if (ban && read.event.kind == formats::MonitorEvent::Kind::shot) {
    read.event.kind = formats::MonitorEvent::Kind::unreadable_shot;
    read.event.problem = *ban;
  }
  const protocol::monitor::Judgement judgement =
      judge_.judge(read.event, device, services_.doctor.corrections(device), read.time, player);
  const formats::Verdict& verdict = judgement.verdict;

  count_refusal(verdict);
  if (verdict.is_error()) spdlog::warn("monitor {} refused: {}", log_.from.text(), verdict.reason);
  log_.hear(read.number, without_secrets(read.event, log_.mistaken_protocol != nullptr), judgement);
  answers_.add(read.number, verdict);
  if (membership_.bay()) act(device, std::move(read.event), judgement);
  return verdict;
}

bool EventDispatcher::must_wait() {
  if (for_obstacle_.active()) return true;
  const std::optional<std::string>& bay = membership_.bay();
  if (!bay || !services_.pipeline.obstacle(*bay)) return false;
  for_obstacle_.begin();
  services_.pipeline.when_clear(*bay, for_obstacle_.guard([this] {
    for_obstacle_.end();
    on_clear_();
  }));
  return true;
}

/// Another protocol's message would otherwise pass for a heartbeat, or be refused for some detail.
void EventDispatcher::name_mistaken_protocol(formats::MonitorEvent& event) {
  using Kind = formats::MonitorEvent::Kind;
  const bool played_nothing = event.kind == Kind::status || event.kind == Kind::malformed;
  log_.mistaken_protocol = played_nothing ? protocol::mistaken_protocol(event.raw, *log_.protocol) : nullptr;
  if (log_.mistaken_protocol == nullptr) return;
  event.kind = Kind::malformed;
  event.problem = fmt::format("this is {}, but the port is for {}; use the port of {}", log_.mistaken_protocol->name,
                              log_.protocol->name, protocol::port_setting(*log_.mistaken_protocol));
}

void EventDispatcher::act(const DeviceKey& device, formats::MonitorEvent event,
                          const protocol::monitor::Judgement& judgement) {
  using Kind = formats::Verdict::Kind;
  const formats::Verdict& verdict = judgement.verdict;
  const std::string& bay = device.bay;
  ShotPipeline& pipeline = services_.pipeline;
  if (event.sent_speed > 0) services_.doctor.note_stated_unit(device, event.states_metric);
  switch (verdict.kind) {
    case Kind::shot: play(device, std::move(event), judgement); break;
    case Kind::club_data:
      if (!judgement.shot) break;
      // The shot has its id once it has been flown.
      pipeline.after_shots(bay, [&pipeline, bay, shot = judgement.shot, data = verdict.strike.club_data] {
        pipeline.add_club_data(bay, *shot, data);
      });
      hold_answer_until_saved(bay);
      break;
    case Kind::duplicate:
      spdlog::info("bay {}: the monitor sent its last shot again", bay);
      // The first copy may have come on another connection, and may not be saved yet.
      hold_answer_until_saved(bay);
      break;
    case Kind::refused:
      services_.doctor.note_refusal(device, event.sent_speed);
      pipeline.announce_refusal(bay, verdict.reason);
      break;
    case Kind::ignored: pipeline.announce_refusal(bay, verdict.reason); break;
    case Kind::malformed:
      pipeline.announce_refusal(bay, "the monitor's message is unreadable: " + verdict.reason);
      break;
    case Kind::status:
      if (event.club) controls_.choose_club(*event.club);
      if (event.button) controls_.use(*event.button);
      break;
  }
}

void EventDispatcher::play(const DeviceKey& device, formats::MonitorEvent event,
                           const protocol::monitor::Judgement& judgement) {
  services_.doctor.note_shot_from(log_);
  const auto on_flown = [&doctor = services_.doctor, id = judgement.shot,
                         number = event.shot_number](const auto& flight) {
    *id = flight->shot.id;
    doctor.examine(flight->shot, number);
  };
  const auto on_saved = [release = answers_.hold_last(), target = target_of(services_.bays.at(device.bay))](
                            const auto& flight) { release(played_shot(*flight, target)); };
  golf::SetupChanges for_this_shot;
  if (event.club) for_this_shot = {{.club = *event.club}, {"club"}};
  if (const auto launch = putt_launch_of(event, services_.doctor.corrections(device)))
    for_this_shot.merge({{.conditions = {.putt_launch = *launch}}, {"putting.launch"}});
  services_.pipeline.submit({.bay = device.bay,
                             .strike = judgement.verdict.strike,
                             .source = ShotSource::monitor,
                             .device = device.device,
                             .raw = std::move(event.raw),
                             .for_this_shot = std::move(for_this_shot),
                             .sender = &membership_.as_monitor()},
                            {on_flown, on_saved});
}

/// Holds the last answer until the bay's shots so far, and what was added to them, are in the store.
void EventDispatcher::hold_answer_until_saved(const std::string& bay) {
  const auto release = [release_with = answers_.hold_last()] { release_with(std::nullopt); };
  services_.pipeline.after_shots(
      bay, [&storage = services_.storage, release] { storage.when_saved(release, Storage::Wait::briefly); });
}

}  // namespace loftwire::server
