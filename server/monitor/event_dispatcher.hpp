#pragma once

#include <functional>
#include <optional>

#include "protocol/monitor/event_judge.hpp"
#include "server/monitor/answer_queue.hpp"
#include "server/monitor/bay_controls.hpp"
#include "server/monitor/bay_membership.hpp"
#include "server/monitor/monitor_services.hpp"

namespace loftwire::server {

/// Has each event of one monitor judged, and passes the result to the shot pipeline, the doctor and the queue of
/// answers. It is the same for every protocol.
///
/// An event waits here, unjudged, while its bay could not admit a shot. So a shot that passes is always admitted, and
/// none is acknowledged or remembered as played without that.
class EventDispatcher {
 public:
  /// `on_clear` is called when an event that had to wait may be tried again.
  EventDispatcher(const MonitorServices& services, const BayMembership& membership, ConnectionLog& log,
                  AnswerQueue& answers, BayControls& controls, std::function<void()> on_clear);

  bool has_event() const { return event_.has_value(); }
  /// It holds one event at a time.
  void take(ReadEvent event) { event_ = std::move(event); }
  /// Acts on the event and says what became of it, or returns nothing if it must wait.
  std::optional<formats::Verdict> dispatch();

 private:
  bool must_wait();
  void name_mistaken_protocol(formats::MonitorEvent& event);
  void act(const DeviceKey& device, formats::MonitorEvent event, const protocol::monitor::Judgement& judgement);
  void play(const DeviceKey& device, formats::MonitorEvent event, const protocol::monitor::Judgement& judgement);
  void hold_answer_until_saved(const std::string& bay);

  const MonitorServices& services_;
  const BayMembership& membership_;
  ConnectionLog& log_;
  AnswerQueue& answers_;
  BayControls& controls_;
  std::function<void()> on_clear_;
  protocol::monitor::EventJudge judge_;
  std::optional<ReadEvent> event_;
  PendingCallback for_obstacle_;
};

}  // namespace loftwire::server
