#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::cli {

struct ReplayPlan {
  std::string file;
  std::string host;
  std::vector<int> ports;  ///< To try. A recorded connection's own port goes first, if it is among them.
  double pace = 1;         ///< 2 is twice as fast, and 0 does not wait at all.
  /// Of a protocol other than Open Connect. If it gives none, the port that was recorded is used.
  std::function<std::optional<int>(std::string_view)> port_of_protocol;
};

/// Sends recorded traffic again: each connection on one of its own, and each read as one write, at its time.
/// `on_reply` gets each reply. Throws InputError before it sends anything if the file is not a recording.
void replay_recording(const ReplayPlan& plan, const std::function<void(std::string_view)>& on_reply);

}  // namespace loftwire::cli
