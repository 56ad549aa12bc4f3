#pragma once

#include <cstddef>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <string_view>

#include "golf/corrections.hpp"
#include "golf/shot.hpp"
#include "protocol/monitor/clock.hpp"

namespace loftwire::protocol::monitor {

using golf::DeviceKey;

/// The id of a played shot, shared by all who will need it. It is 0 until the shot has been flown.
using SharedShotId = std::shared_ptr<golf::ShotId>;

/// The shots that each device has played lately, on any connection. They show which shots are resends, and which shot
/// late club data belongs to.
class RecentShots {
 public:
  /// Past this many devices, the one that played longest ago is forgotten.
  static constexpr std::size_t max_devices = 4000;
  /// This is more than the default rate limit lets into the default window for duplicates.
  static constexpr std::size_t max_shots_per_device = 256;
  /// How long after a shot its club data may come. It allows for a reconnect, and is too short for the next swing.
  static constexpr std::chrono::seconds club_data_window{10};

  /// The same bytes count as a resend for `duplicate_window` after they were played. With 0 they never do.
  explicit RecentShots(Clock::duration duplicate_window) : duplicate_window_(duplicate_window) {}

  /// Remembers a played shot by its message, and returns the place for its id.
  SharedShotId add(const DeviceKey& key, std::string_view raw, Clock::time_point now);
  /// The device has sent a shot that was not played, so club data that follows belongs to no played shot.
  void note_unplayed(const DeviceKey& key);

  bool is_resend(const DeviceKey& key, std::string_view raw, Clock::time_point now) const;
  /// The shot that club data from this device belongs to, or null.
  SharedShotId shot_for_club_data(const DeviceKey& key, Clock::time_point now) const;

 private:
  struct Played {
    std::size_t hash;
    Clock::time_point at;
  };
  struct Device {
    DeviceKey key;
    std::deque<Played> played;  ///< Oldest first, and never empty.
    SharedShotId last_shot;
  };

  Clock::duration duplicate_window_;
  std::list<Device> devices_;  ///< In the order of their last shots.
  std::map<DeviceKey, std::list<Device>::iterator> index_;
};

}  // namespace loftwire::protocol::monitor
