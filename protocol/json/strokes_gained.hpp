#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "golf/gained/round_gained.hpp"

namespace loftwire::protocol {

/// One player's part of a stored round.
struct GainedRound {
  int round = 0;
  std::chrono::system_clock::time_point played;
  std::string course_name;
  golf::PlayedStrokes strokes;
};

golf::PlayedStrokes all_strokes_of(const std::vector<GainedRound>& rounds);

/// With no handicap, each is against a tour player. `can_replay` says that the round's course is still here as it was.
std::string round_gained_document(int id, const golf::RoundLog& log, bool can_replay, std::optional<double> handicap);
std::string player_gained_document(const std::string& player, const std::vector<GainedRound>& rounds,
                                   std::optional<double> handicap);

}  // namespace loftwire::protocol
