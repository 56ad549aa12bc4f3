#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/core/activity_registry.hpp"
#include "server/core/metrics.hpp"
#include "server/core/reply.hpp"
#include "server/core/rights.hpp"
#include "server/core/shot_queue.hpp"

namespace loftwire::server {

/// A shot that someone wants played.
struct ShotRequest {
  std::string bay;
  golf::Strike strike;
  ShotSource source = ShotSource::api;
  std::string device;
  std::string raw;                   ///< The monitor's message.
  golf::SetupChanges for_this_shot;  ///< In place of the bay's choices, such as the club of a swing.
  /// An earlier shot to show again, in place of all the above but the bay. It counts nowhere, and is not saved.
  std::optional<golf::Shot> replay;
  const BayMonitor* sender = nullptr;
};

struct ShotCallbacks {
  FlightHandler on_flown;  ///< Called once displays and the activity have the shot.
  FlightHandler on_saved;  ///< Called once it is committed. Only now may its sender be told that it was accepted.
};

/// The one way that a shot takes, whatever its source: it is admitted by one set of rules, simulated once by a worker,
/// and the one result goes to the displays, the bay's activity and the store.
class ShotPipeline {
 public:
  /// So that one bay cannot fill the queue with shots that take milliseconds.
  static constexpr std::size_t max_slow_shots_per_bay = 16;
  static constexpr std::size_t max_waiting_commands = 1024;

  ShotPipeline(Scheduler& scheduler, Workers& workers, Storage& storage, EventSink& events, BayRegistry& bays,
               ActivityRegistry& activities, std::size_t capacity);

  /// Why a shot in this bay would not be admitted now, or nothing if it would.
  std::optional<std::string_view> obstacle(const std::string& bay) const;
  /// For a sender that can wait: runs `task` once, when the present obstacle may have gone. It is never run if the
  /// server is stopping.
  void when_clear(const std::string& bay, std::function<void()> task);
  /// Throws Error if there is an obstacle, or no such bay.
  void submit(ShotRequest request, ShotCallbacks callbacks);

  /// Runs `task` after the bay's shots so far and before its later ones, which may be now.
  void after_shots(const std::string& bay, std::function<void()> task) { queue_.after_shots(bay, std::move(task)); }
  /// The same for a client's command. Throws Error if too many wait. If the client's booking has ended by its turn,
  /// or it throws an Error then, that goes to `refuse`.
  void run_between_shots(const Rights& rights, const std::string& bay, const Refuse& refuse,
                         std::function<void()> command);
  /// The same, once each of these bays has finished the shots that it has under way now.
  void run_after_shots(const Rights& rights, const std::vector<std::string>& bays, const Refuse& refuse,
                       std::function<void()> command);
  bool is_idle(const std::string& bay) const { return queue_.is_idle(bay); }
  std::size_t queued_shots() const { return queue_.size(); }

  /// Tells displays of a shot that was not played, in its place among those that were.
  void announce_refusal(const std::string& bay, const std::string& reason);
  /// Each adds to a shot that has been flown.
  void mark_suspect(const std::string& bay, golf::ShotId shot, const std::string& reason);
  void add_club_data(const std::string& bay, golf::ShotId shot, const golf::ClubData& data);

  /// Admits no more shots, and runs `then` once those that were admitted have been flown.
  void stop(std::function<void()> then);

 private:
  std::function<void()> checked(const Rights& rights, const Refuse& refuse, std::function<void()> command) const;
  /// A shot from its admission until it has been flown.
  struct AdmittedShot {
    ShotRequest request;
    ShotCallbacks callbacks;
    Clock::time_point arrived;
    std::chrono::system_clock::time_point time;
    std::shared_ptr<Activity> activity;  ///< The one that prepared it.
  };

  ShotQueue::Work start(AdmittedShot& admitted);
  golf::Shot shot_of(const AdmittedShot& admitted, const golf::BaySetup& setup);
  void finish(AdmittedShot& admitted, const std::shared_ptr<const Flight>& flight);
  void save(AdmittedShot& admitted, const std::shared_ptr<const Flight>& flight);
  golf::Shot* last_shot_if(const std::string& bay, golf::ShotId id);

  Scheduler& scheduler_;
  Storage& storage_;
  EventSink& events_;
  BayRegistry& bays_;
  ActivityRegistry& activities_;
  ShotQueue queue_;
  bool stopped_ = false;
};

}  // namespace loftwire::server
