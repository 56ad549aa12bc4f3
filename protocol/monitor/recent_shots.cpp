#include "protocol/monitor/recent_shots.hpp"

#include <algorithm>
#include <functional>

namespace loftwire::protocol::monitor {

SharedShotId RecentShots::add(const DeviceKey& key, std::string_view raw, Clock::time_point now) {
  const auto [entry, is_new] = index_.try_emplace(key);
  if (is_new) entry->second = devices_.insert(devices_.end(), {key});
  devices_.splice(devices_.end(), devices_, entry->second);
  if (devices_.size() > max_devices) {
    index_.erase(devices_.front().key);
    devices_.pop_front();
  }

  Device& device = devices_.back();
  std::deque<Played>& played = device.played;
  while (!played.empty() && now - played.front().at >= duplicate_window_) played.pop_front();
  if (played.size() == max_shots_per_device) played.pop_front();
  played.push_back({std::hash<std::string_view>{}(raw), now});
  device.last_shot = std::make_shared<golf::ShotId>(0);
  return device.last_shot;
}

void RecentShots::note_unplayed(const DeviceKey& key) {
  if (const auto found = index_.find(key); found != index_.end()) found->second->last_shot = nullptr;
}

bool RecentShots::is_resend(const DeviceKey& key, std::string_view raw, Clock::time_point now) const {
  const auto found = index_.find(key);
  if (found == index_.end()) return false;
  const std::size_t hash = std::hash<std::string_view>{}(raw);
  return std::ranges::any_of(found->second->played, [&](const Played& played) {
    return played.hash == hash && now - played.at < duplicate_window_;
  });
}

SharedShotId RecentShots::shot_for_club_data(const DeviceKey& key, Clock::time_point now) const {
  const auto found = index_.find(key);
  if (found == index_.end() || now - found->second->played.back().at > club_data_window) return nullptr;
  return found->second->last_shot;
}

}  // namespace loftwire::protocol::monitor
