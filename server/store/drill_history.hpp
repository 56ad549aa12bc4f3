#pragma once

#include <string>

#include "server/core/rights.hpp"
#include "server/core/storage.hpp"
#include "server/store/activity_list.hpp"

namespace loftwire::server {

/// Reads what `read_activity_filter` does, and kind. Throws InputError.
ActivityFilter read_drill_filter(const NamedTexts& given);

/// A page of drills as the API gives it, with the personal bests of the filter's player.
std::string drill_list_document(Store& store, const ActivityFilter& filter);

/// By series.
std::map<std::string, golf::DrillBest> best_drills(Store& store, const DrillQuery& query);

/// Throws an Error if it is still in its bay, or is not the client's to delete.
void delete_drill(Store& store, int id, const Rights& rights, const HistoryReach& reach);

}  // namespace loftwire::server
