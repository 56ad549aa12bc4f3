#include "server/stream/broadcaster.hpp"

#include "protocol/json/round.hpp"
#include "protocol/json/shot_messages.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {

void Broadcaster::on_bay_changed(const golf::Bay& bay) {
  fan_out_.announce(bay.id, protocol::stream::bay_message(bay));
}

void Broadcaster::on_bay_closed(const std::string& bay) {
  fan_out_.announce(bay, protocol::stream::bay_closed_message(bay));
}

void Broadcaster::on_flight(const std::shared_ptr<const Flight>& flight, bool more_to_come) {
  fan_out_.show(flight);
  if (!more_to_come) fan_out_.flush(flight->shot.bay);
}

void Broadcaster::on_shot_refused(const std::string& bay, const std::string& reason) {
  fan_out_.announce(bay, protocol::stream::refused_message(bay, reason));
}

void Broadcaster::on_shot_suspect(const std::string& bay, golf::ShotId shot, const std::string& reason) {
  fan_out_.announce(bay, protocol::suspect_message(bay, shot, reason));
}

void Broadcaster::on_club_data(const std::string& bay, golf::ShotId shot, const golf::ClubData& data) {
  fan_out_.announce(bay, protocol::club_message(bay, shot, data));
}

// Other bays' displays are not told, so that a stroke costs the same in any field.
void Broadcaster::on_entry_changed(const golf::Round& round, const golf::RoundStatus& status) {
  const std::string message = protocol::event_entries_message(round, status);
  for (const golf::GroupBay& bay : status.bays) fan_out_.announce(bay.id, message);
}

void Broadcaster::on_game_changed(const golf::GameView& game) {
  fan_out_.announce_to_all(protocol::stream::game_message(game));
}

void Broadcaster::on_game_taken_down(int id) { fan_out_.announce_to_all(protocol::stream::game_removed_message(id)); }

void Broadcaster::on_history_changed() {
  fan_out_.announce_to_all(std::string(protocol::stream::history_changed_message));
}

}  // namespace loftwire::server
