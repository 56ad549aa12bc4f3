#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/balls.hpp"
#include "protocol/json/parse.hpp"
#include "server/access.hpp"
#include "server/store/history.hpp"
#include "server/venue/venue.hpp"

namespace loftwire::server {

/// Throws a 404 if there is none.
play::Record stored_shot(Store& store, play::ShotId id, bool even_if_deleted = false);

/// What clients may do to a bay, the same by HTTP and on either stream. Each checks the client's rights, and throws an
/// InputError or an http::Error.
class Controls {
 public:
  Controls(Venue& venue, History& history) : venue_(venue), history_(history) {}

  const std::vector<config::Ball>& balls() const { return venue_.roster().setups().balls(); }
  const play::Bay& bay(const std::string& id) const;

  void change(const Rights& rights, const std::string& id, const protocol::Json& changes);
  void change_all(const Rights& rights, const protocol::Json& changes);
  /// `then` is called once the shot has been shown and saved. `refuse` hears why a shot that had to wait was not
  /// played.
  void play(const Rights& rights, const std::string& id, const play::Strike& strike, Source source,
            ShotQueue::Deliver then, History::Refuse refuse);
  /// Runs `task` as soon as the bay awaits no flight. If that is now, what it throws leaves through here.
  void between_shots(const std::string& id, std::function<void()> task, History::Refuse refuse);
  /// With no shot given, the bay's last. `refuse` hears what cannot be known until the store has been asked.
  void replay(const Rights& rights, const std::string& id, std::optional<play::ShotId> shot_id, ShotQueue::Deliver then,
              History::Refuse refuse);

  /// For shutdown: no more shots are taken.
  void stop() { stopped_ = true; }

 private:
  const play::Bay& bay_to_play_in(const Rights& rights, const std::string& id);

  Venue& venue_;
  History& history_;
  std::size_t waiting_ = 0;  ///< Tasks of `between_shots`.
  bool stopped_ = false;
};

}  // namespace loftwire::server
