#pragma once

#include <string>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "golf/drill/stations.hpp"

namespace loftwire::protocol {

/// Each throws InputError.
golf::DrillRequest read_drill_request(const Json& body);
golf::DrillChange read_drill_change(const Json& body);

void write_drill(JsonWriter& out, const golf::Drill& drill);
std::string drill_document(const golf::Drill& drill);
/// Adds its members to an open object.
void add_drill_best(JsonWriter& out, const golf::DrillBest& best);
void write_group_or_null(JsonWriter& out, std::optional<golf::StrokeGroup> group);

/// A drill as the store keeps it, without its id, bay and times. Reading it back may throw InputError.
Json saved_drill(golf::Drill drill);
golf::Drill restored_drill(const Json& saved);

}  // namespace loftwire::protocol
