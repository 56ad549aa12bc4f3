#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/club.hpp"

namespace loftwire::golf {

/// What gives a monitor its bay when no named bay claims it.
enum class Assign { single, port, address, device };
inline constexpr std::array<std::string_view, 4> assign_names{"single", "port", "address", "device"};

inline constexpr std::string_view single_bay_id = "1";
/// The bay of a monitor that sends no DeviceID where bays go by device.
inline constexpr std::string_view unnamed_device_bay_id = "unnamed";

/// A bay from the settings. It claims the monitors that fit all of its rules; with no rule it claims none.
struct NamedBay {
  std::string id;
  std::string name;
  int port = 0;         ///< 0 is any.
  std::string address;  ///< Empty is any.
  std::string device;   ///< Empty is any.
  std::string player;
  Hand hand = Hand::right;
  std::string forward;  ///< HOST:PORT of a simulator, in place of the server's.
};

/// What is known of a monitor's connection.
struct MonitorOrigin {
  int port = 0;  ///< Ours, which it dialled.
  std::string address;
  std::optional<std::string> device;  ///< Unset until it has spoken; empty if it gave no DeviceID.
};

struct BayPlan {
  Assign assign = Assign::single;
  std::vector<NamedBay> named;

  /// The id of a monitor's bay, or nothing while that depends on a DeviceID that has yet to come.
  std::optional<std::string> bay_for(const MonitorOrigin& origin) const;
  /// The first named bay whose rules the monitor fits, or may fit once its device is known. Null if there is none.
  const NamedBay* claimant(const MonitorOrigin& origin) const;
};

}  // namespace loftwire::golf
