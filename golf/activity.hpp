#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::golf {

enum class ActivityKind { round, game, drill };
inline constexpr std::array<std::string_view, 3> activity_kind_names{"round", "game", "drill"};

constexpr std::string_view name(ActivityKind kind) { return activity_kind_names.at(static_cast<std::size_t>(kind)); }

/// Names a round, a game or a drill. Each kind counts its own ids from 1.
struct ActivityId {
  ActivityKind kind = ActivityKind::round;
  int number = 0;

  bool operator==(const ActivityId&) const = default;
};

struct ActivityTimes {
  std::chrono::system_clock::time_point started;
  std::optional<std::chrono::system_clock::time_point> ended;
};

/// A recent stroke that is probably a misreading.
struct SuspectStroke {
  std::int64_t shot_id = 0;
  std::string reason;
  int takes_back = 1;  ///< How many strokes and decisions would go with it, counting itself.
};

/// Where one group of a round plays, or last played.
struct GroupBay {
  std::string id;
  bool present = true;                         ///< The round is in that bay now.
  std::chrono::system_clock::time_point left;  ///< When it last ceased to be.
};

/// What displays are told about a round besides its scorecard. `undo` and `suspect` are those of one group.
struct RoundStatus {
  int id = 0;
  std::vector<GroupBay> bays;  ///< By group.
  ActivityTimes times;
  int revision = 0;  ///< Rises with every stroke and action, so that a screen can tell that it is out of date.
  std::string undo;  ///< What `undo` would take back. Empty if there is nothing.
  std::optional<SuspectStroke> suspect;
};

}  // namespace loftwire::golf
