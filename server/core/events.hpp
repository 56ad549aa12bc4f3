#pragma once

#include <memory>
#include <string>

#include "golf/bay.hpp"
#include "golf/game/game.hpp"
#include "server/core/flight.hpp"

namespace loftwire::server {

/// Hears of all that happens in the core, as it happens and before it is saved. It must not call back into the core.
class EventSink {
 public:
  virtual ~EventSink() = default;

  virtual void on_bay_changed(const golf::Bay& bay) = 0;
  virtual void on_bay_closed(const std::string& bay) = 0;

  /// `more_to_come` says that other shots are under way, which may be worth sending together with this one.
  virtual void on_flight(const std::shared_ptr<const Flight>& flight, bool more_to_come) = 0;
  virtual void on_shot_refused(const std::string& bay, const std::string& reason) = 0;
  virtual void on_shot_suspect(const std::string& bay, golf::ShotId shot, const std::string& reason) = 0;
  virtual void on_club_data(const std::string& bay, golf::ShotId shot, const golf::ClubData& data) = 0;

  /// A card that is or was in an event has changed, or has come into or left a bay.
  virtual void on_entry_changed(const golf::Round& round, const golf::RoundStatus& status) = 0;

  virtual void on_game_changed(const golf::GameView& game) = 0;
  virtual void on_game_taken_down(int id) = 0;

  /// Stored shots, cards or players have been changed other than by play. This alone follows the commit.
  virtual void on_history_changed() = 0;
};

}  // namespace loftwire::server
