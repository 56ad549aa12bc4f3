#pragma once

#include "server/core/events.hpp"
#include "server/stream/fan_out.hpp"

namespace loftwire::server {

/// Turns what happens in the core into the stream's messages.
class Broadcaster final : public EventSink {
 public:
  explicit Broadcaster(FanOut& fan_out) : fan_out_(fan_out) {}

  void on_bay_changed(const golf::Bay& bay) override;
  void on_bay_closed(const std::string& bay) override;
  void on_flight(const std::shared_ptr<const Flight>& flight, bool more_to_come) override;
  void on_shot_refused(const std::string& bay, const std::string& reason) override;
  void on_shot_suspect(const std::string& bay, golf::ShotId shot, const std::string& reason) override;
  void on_club_data(const std::string& bay, golf::ShotId shot, const golf::ClubData& data) override;
  void on_entry_changed(const golf::Round& round, const golf::RoundStatus& status) override;
  void on_game_changed(const golf::GameView& game) override;
  void on_game_taken_down(int id) override;
  void on_history_changed() override;

 private:
  FanOut& fan_out_;
};

}  // namespace loftwire::server
