#pragma once

#include <optional>
#include <string>

#include "golf/activity.hpp"
#include "golf/drill/drill.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {

/// Which rounds, games or drills to list. What is unset does not narrow them.
struct ActivityFilter {
  std::optional<std::string> player;
  std::optional<std::string> bay;
  std::optional<std::int64_t> before;  ///< Only those with a lower id.
  std::int64_t limit = 50;
  HistoryReach reach;
  std::optional<golf::DrillKind> drill_kind;
};

/// Reads player, bay, before and limit. Throws InputError.
ActivityFilter read_activity_filter(const NamedTexts& given);

/// A page of stored cards, leaderboards or drills as the API gives it, newest first. It loads no course.
std::string activity_list_document(Store& store, golf::ActivityKind kind, const ActivityFilter& filter);

/// One of them. Throws an Error if there is none, or it is no longer on the screens and has nobody within reach.
std::string activity_document(Store& store, golf::ActivityId id, const HistoryReach& reach = {});

}  // namespace loftwire::server
