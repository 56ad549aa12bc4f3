#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/balls.hpp"
#include "protocol/json/parse.hpp"
#include "server/access.hpp"
#include "server/venue/venue.hpp"

namespace loftwire::server {

/// What clients may do to a bay, the same by HTTP and on either stream. Each checks the client's rights, and throws an
/// InputError or an http::Error.
class Controls {
 public:
  Controls(Venue& venue, const config::Settings& settings);

  /// The shipped balls, and the one of the settings.
  const std::vector<config::Ball>& balls() const { return balls_; }
  const play::Bay& bay(const std::string& id) const;
  const play::Result& shot(play::ShotId id) const;

  void change(const Rights& rights, const std::string& id, const protocol::Json& changes);
  void play(const Rights& rights, const std::string& id, const play::Strike& strike, ShotQueue::Deliver then);
  /// With no shot given, the bay's last.
  void replay(const Rights& rights, const std::string& id, std::optional<play::ShotId> shot_id,
              ShotQueue::Deliver then);

  /// For shutdown: no more shots are taken.
  void stop() { stopped_ = true; }

 private:
  const play::Bay& bay_to_play_in(const Rights& rights, const std::string& id);

  Venue& venue_;
  std::vector<config::Ball> balls_;
  bool stopped_ = false;
};

}  // namespace loftwire::server
