#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace loftwire::server {

/// What one client may do. The `require` functions throw an Error that says where to find a token.
struct Rights {
  bool watch = false;
  bool control = false;            ///< Of every bay.
  std::optional<std::string> bay;  ///< The one bay that a bay's own token controls.
  bool local = false;              ///< It is on the server's own computer.
  std::optional<int> customer;     ///< If set, its token is good only while its bay has this customer.
  /// When its bay's present customer came. What was played there before that is not theirs to change.
  std::optional<std::chrono::system_clock::time_point> since;

  void require_own_time(std::chrono::system_clock::time_point played) const;
  void require_watch() const;
  void require_control() const;
  void require_control_of(std::string_view id) const;
};

/// For a command that runs even if the bay's customer changes while it waits, such as a monitor's or the venue's.
inline const Rights whatever_the_booking{};

}  // namespace loftwire::server
