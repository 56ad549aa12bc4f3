#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/storage.hpp"
#include "server/store/course_library.hpp"

namespace loftwire::server {

/// Rounds, games and drills as rows of `activities` and `activity_events`.

/// Call each inside a transaction.
void write_round_row(Store& store, const SavedRound& round);
void write_game_row(Store& store, const SavedGame& game);
void write_drill_row(Store& store, const golf::Drill& drill);
/// Its shots stay.
void remove_activity(Store& store, golf::ActivityId id);

/// Each throws an Error if there is none with that id, or it is damaged.
SavedRound read_round_row(Store& store, CourseLibrary& courses, int id);
SavedGame read_game_row(Store& store, int id);
golf::Drill read_drill_row(Store& store, int id);

/// Of the rounds or drills that are in their bays, or the games that have not been taken down. The oldest is first.
std::vector<int> current_activity_ids(Store& store, golf::ActivityKind kind);
int last_activity_id(Store& store, golf::ActivityKind kind);

}  // namespace loftwire::server
