#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::protocol::stream {

/// What a display gets between `shot` and `summary`.
enum class Mode { live, instant, path, summary };
inline constexpr std::array<std::string_view, 4> mode_names{"live", "instant", "path", "summary"};

struct Subscription {
  std::vector<std::string> bays;  ///< Sorted, each once. Empty is every bay.
  Mode mode = Mode::live;
  double rate_hz = 60;
  bool soft_bodies = false;  ///< It wants to draw nets and shells as they move.

  bool follows(std::string_view bay) const { return bays.empty() || std::binary_search(bays.begin(), bays.end(), bay); }
};

}  // namespace loftwire::protocol::stream
