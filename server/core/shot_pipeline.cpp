#include "server/core/shot_pipeline.hpp"

#include <utility>

#include "server/core/shot_log.hpp"

namespace loftwire::server {
namespace {

Error too_many_commands() { return {ErrorKind::busy, "too many commands wait for shots to be flown; try again"}; }

}  // namespace

ShotPipeline::ShotPipeline(Scheduler& scheduler, Workers& workers, Storage& storage, EventSink& events,
                           BayRegistry& bays, ActivityRegistry& activities, std::size_t capacity)
    : scheduler_(scheduler),
      storage_(storage),
      events_(events),
      bays_(bays),
      activities_(activities),
      queue_(scheduler, workers, capacity) {}

std::optional<std::string_view> ShotPipeline::obstacle(const std::string& bay) const {
  if (stopped_) return "the server is stopping";
  if (!queue_.has_room()) return "too many shots are waiting (max_queued_shots); try again";
  if (queue_.shots_in_slow_line(bay) >= max_slow_shots_per_bay)
    return "too many of this bay's shots are still in a net; try again";
  if (!storage_.has_room()) return "too many shots wait to be saved; try again";
  return std::nullopt;
}

void ShotPipeline::when_clear(const std::string& bay, std::function<void()> task) {
  if (stopped_) return;
  if (!queue_.has_room()) return queue_.when_room(std::move(task));
  if (!storage_.has_room()) return storage_.when_saved(std::move(task), Storage::Wait::for_commit);
  queue_.after_shots(bay, std::move(task));
}

void ShotPipeline::submit(ShotRequest request, ShotCallbacks callbacks) {
  const std::string bay = bays_.at(request.bay).id;
  const bool is_exempt = request.replay || request.source == ShotSource::demo;
  if (const std::optional<std::string_view> ban = bays_.ban_on_shots(bay); ban && !is_exempt) {
    throw Error(ErrorKind::conflict, std::string(*ban));
  }
  if (const std::optional<std::string_view> reason = obstacle(bay)) {
    metrics.refusals.add(Refusal::busy);
    throw Error(ErrorKind::busy, std::string(*reason));
  }
  metrics.shots.add(request.source);
  bays_.on_shot_admitted(bay);
  const auto admitted = std::make_shared<AdmittedShot>(
      AdmittedShot{std::move(request), std::move(callbacks), scheduler_.now(), std::chrono::system_clock::now()});
  queue_.submit(
      bay, [this, admitted] { return start(*admitted); },
      [this, admitted](const std::shared_ptr<const Flight>& flight) { finish(*admitted, flight); });
}

/// Runs when the shot's turn has come, so that it starts from where the bay's last one left the game.
ShotQueue::Work ShotPipeline::start(AdmittedShot& admitted) {
  const std::string& bay = admitted.request.bay;
  const bool is_new = !admitted.request.replay;
  // A shot after the end of a round or a drill is not turned away. It puts the result away, and is played on the free
  // range even if the bay now joins a game, whose conditions its player has yet to see.
  const bool follows_the_end = is_new && activities_.end_if_finished(bay);
  if (is_new && !follows_the_end) admitted.activity = bays_.activity(bay);

  golf::Shot shot = shot_of(admitted, follows_the_end ? bays_.own_setup(bay) : bays_.at(bay).setup);
  Activity::Judge judge;
  if (admitted.activity) {
    shot.activity = admitted.activity->id();
    judge = admitted.activity->prepare(shot);
  }
  const bool slow = golf::may_be_slow(shot.conditions);
  const bool real = admitted.request.source != ShotSource::test && admitted.request.source != ShotSource::swing;
  auto fly = [real, shot = std::move(shot),
              judge = std::move(judge)](bool may_take_long) -> std::shared_ptr<const Flight> {
    std::optional<physics::Trajectory> trajectory = may_take_long ? golf::fly(shot) : golf::fly_if_quick(shot);
    if (!trajectory) return nullptr;
    Flight flight{.shot = shot, .trajectory = std::move(*trajectory), .real = real};
    if (judge) flight.stroke = judge(flight.shot, flight.trajectory);
    return std::make_shared<const Flight>(std::move(flight));
  };
  return {.fly = std::move(fly), .may_be_slow = slow, .exclusive = slow || admitted.activity != nullptr};
}

golf::Shot ShotPipeline::shot_of(const AdmittedShot& admitted, const golf::BaySetup& setup) {
  const ShotRequest& request = admitted.request;
  const golf::ShotId id = storage_.next_shot_id();
  if (request.replay) {
    golf::Shot shot = *request.replay;
    shot.replay_of = shot.id;
    shot.id = id;
    shot.bay = request.bay;
    shot.activity.reset();
    return shot;
  }
  golf::Shot shot =
      golf::make_shot(request.bay, request.for_this_shot.applied_to(setup), request.strike, id, admitted.time);
  shot.device = request.device;
  return shot;
}

/// All that is saved here is committed together, so a kill never parts a stroke from its shot.
void ShotPipeline::finish(AdmittedShot& admitted, const std::shared_ptr<const Flight>& flight) {
  events_.on_flight(flight, queue_.size() > 0);
  metrics.to_displays.add(scheduler_.now() - admitted.arrived);
  bays_.on_shot_flown(*flight);

  const ShotCallbacks& callbacks = admitted.callbacks;
  if (admitted.request.replay) {
    if (callbacks.on_flown) callbacks.on_flown(flight);
    if (callbacks.on_saved) callbacks.on_saved(flight);
    return;
  }
  save(admitted, flight);
  if (admitted.activity) activities_.record(*admitted.activity, *flight);
  if (callbacks.on_flown) callbacks.on_flown(flight);

  // A connector sends its shot again if it gets no answer, so it is not kept waiting long for a slow disk.
  const auto wait = admitted.request.source == ShotSource::monitor ? Storage::Wait::briefly : Storage::Wait::for_commit;
  storage_.when_saved(
      [this, flight, arrived = admitted.arrived, sender = admitted.request.sender, on_saved = callbacks.on_saved] {
        metrics.to_store.add(scheduler_.now() - arrived);
        bays_.on_shot_saved(*flight, sender);
        if (on_saved) on_saved(flight);
      },
      wait);
  // This follows the displays' writes, which were posted just now, since the log's thread takes microseconds to wake.
  scheduler_.post([flight] { log_flight(*flight); });
}

void ShotPipeline::save(AdmittedShot& admitted, const std::shared_ptr<const Flight>& flight) {
  const ShotSource source = admitted.request.source;
  storage_.save_shot({.shot = flight->shot,
                      .outcome = flight->trajectory.outcome(),
                      .source = std::string(shot_source_names.at(static_cast<std::size_t>(source))),
                      .raw = std::move(admitted.request.raw),
                      // A swing with no monitor says nothing of how the player hits a real ball.
                      .excluded = source == ShotSource::swing});
}

std::function<void()> ShotPipeline::checked(const Rights& rights, const Refuse& refuse,
                                            std::function<void()> command) const {
  return refusing_to(refuse, [this, rights, command = std::move(command)] {
    bays_.tenancies().require_current(rights);
    command();
  });
}

void ShotPipeline::run_between_shots(const Rights& rights, const std::string& bay, const Refuse& refuse,
                                     std::function<void()> command) {
  if (!queue_.is_idle(bay) && queue_.waiting_tasks() >= max_waiting_commands) throw too_many_commands();
  queue_.after_shots(bay, checked(rights, refuse, std::move(command)));
}

void ShotPipeline::run_after_shots(const Rights& rights, const std::vector<std::string>& bays, const Refuse& refuse,
                                   std::function<void()> command) {
  if (queue_.waiting_tasks() >= max_waiting_commands) throw too_many_commands();
  const std::function<void()> run = checked(rights, refuse, std::move(command));
  const auto arrive = [left = std::make_shared<std::size_t>(bays.size() + 1), run] {
    if (--*left == 0) run();
  };
  for (const std::string& bay : bays) queue_.after_shots(bay, arrive);
  arrive();
}

void ShotPipeline::announce_refusal(const std::string& bay, const std::string& reason) {
  queue_.after_shots(bay, [this, bay, reason] { events_.on_shot_refused(bay, reason); });
}

void ShotPipeline::mark_suspect(const std::string& bay, golf::ShotId shot, const std::string& reason) {
  storage_.save_suspicion(shot, reason);
  if (golf::Shot* last = last_shot_if(bay, shot)) last->suspicion = reason;
  events_.on_shot_suspect(bay, shot, reason);
  if (bays_.find(bay) != nullptr && bays_.activity(bay)) bays_.activity(bay)->mark_suspect(shot, reason);
}

void ShotPipeline::add_club_data(const std::string& bay, golf::ShotId shot, const golf::ClubData& data) {
  storage_.save_club_data(shot, data);
  if (golf::Shot* last = last_shot_if(bay, shot)) last->strike.club_data = data;
  events_.on_club_data(bay, shot, data);
}

/// The bay's last shot if it is the one with this id, and otherwise null.
golf::Shot* ShotPipeline::last_shot_if(const std::string& bay, golf::ShotId id) {
  if (bays_.find(bay) == nullptr) return nullptr;
  std::optional<golf::Result>& last = bays_.last_shot(bay);
  return last && last->shot.id == id ? &last->shot : nullptr;
}

void ShotPipeline::stop(std::function<void()> then) {
  stopped_ = true;
  queue_.when_empty(std::move(then));
}

}  // namespace loftwire::server
