#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "config/balls.hpp"
#include "server/access.hpp"
#include "server/core/venue.hpp"
#include "server/store/store_jobs.hpp"

namespace loftwire::server {

/// Throws Error if there is none.
golf::Record stored_shot(Store& store, golf::ShotId id, bool even_if_deleted = false);

/// What clients may do to a bay, the same by HTTP and on either stream. Each checks the client's rights, and throws an
/// InputError or an Error.
class Controls {
 public:
  Controls(Venue& venue, StoreJobs& store_jobs) : venue_(venue), store_jobs_(store_jobs) {}

  const std::vector<config::Ball>& balls() const { return venue_.bay_registry().setups().balls(); }
  const golf::Bay& bay(const std::string& id) const;

  void change(const Rights& rights, const std::string& id, const Json& changes);
  void change_all(const Rights& rights, const Json& changes);
  /// `then` is called once the shot has been shown and saved. `refuse` hears why a shot that had to wait was not
  /// played.
  void play(const Rights& rights, const std::string& id, const golf::Strike& strike, Source source,
            ShotQueue::Deliver then, StoreJobs::Refuse refuse);
  /// Runs `task` as soon as the bay awaits no flight. If that is now, what it throws leaves through here.
  void between_shots(const std::string& id, std::function<void()> task, StoreJobs::Refuse refuse);
  /// With no shot given, the bay's last. `refuse` hears what cannot be known until the store has been asked.
  void replay(const Rights& rights, const std::string& id, std::optional<golf::ShotId> shot_id, ShotQueue::Deliver then,
              StoreJobs::Refuse refuse);

  /// For shutdown: no more shots are taken.
  void stop() { stopped_ = true; }

 private:
  const golf::Bay& bay_to_play_in(const Rights& rights, const std::string& id);

  Venue& venue_;
  StoreJobs& store_jobs_;
  std::size_t waiting_ = 0;  ///< Tasks of `between_shots`.
  bool stopped_ = false;
};

}  // namespace loftwire::server
