#pragma once

#include "protocol/json/strokes_gained.hpp"
#include "server/store/course_library.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {

/// What the API takes as parameters, and the command as flags.
struct GainedOptions {
  std::optional<double> handicap;
  std::int64_t rounds = 20;
};
/// Reads handicap and limit. Throws InputError.
GainedOptions read_gained_options(const NamedTexts& given);

/// Throws an Error if there is no such round within reach, or it has no strokes gained.
std::string stored_round_gained(Store& store, CourseLibrary& courses, int id, const GainedOptions& options,
                                const HistoryReach& reach = {});

/// A player's latest rounds with their own ball in which they finished a hole, newest first. An empty `bay` is any.
/// A round that is damaged is passed over.
std::vector<protocol::GainedRound> gained_rounds(Store& store, CourseLibrary& courses, const std::string& player,
                                                 const std::string& bay, std::int64_t limit);

}  // namespace loftwire::server
