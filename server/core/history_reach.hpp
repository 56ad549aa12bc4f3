#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::server {

/// Whose history a client may see and change. The `require` functions throw an Error that says what it would take.
struct HistoryReach {
  bool limited = false;              ///< If not, it reaches everyone's.
  std::optional<std::string> bay;    ///< That of its token. A limited client with none reaches nobody's.
  std::vector<std::string> players;  ///< Those who are present in that bay.

  /// It also reaches the shots with no player or a stand-in name, but only those of its own bay.
  bool reaches(std::string_view player) const;
  void require_any() const;
  void require_player(std::string_view player) const;
  void require_shot(std::string_view player, std::string_view shot_bay) const;
};

}  // namespace loftwire::server
