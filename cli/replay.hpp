#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::cli {

struct ReplayPlan {
  std::string file;
  std::string host;
  std::vector<int> ports;  ///< To try. A recorded connection's own port goes first, if it is among them.
  double pace = 1;         ///< 2 is twice as fast, and 0 does not wait at all.
};

/// Sends recorded traffic again: each connection on one of its own, and each read as one write, at its time.
/// `on_reply` gets each reply. Throws InputError before it sends anything if the file is not a recording.
void replay_recording(const ReplayPlan& plan, const std::function<void(std::string_view)>& on_reply);

}  // namespace loftwire::cli
