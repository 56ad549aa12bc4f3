#pragma once

#include <string>
#include <string_view>

#include "formats/json/conditions.hpp"
#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

/// The first key of an exported record, by which it is known.
inline constexpr std::string_view record_version_key = "record_version";
inline constexpr int record_version = 1;

/// These add to an open object all of a record but its id, activity and outcome, and the members that ConditionsText
/// puts between the two. Its numbers read back to the bit.
void add_members_before_conditions(JsonWriter& out, const golf::Record& record);
void add_members_after_conditions(JsonWriter& out, const golf::Record& record);

/// Reads such an object. Terrain comes from `conditions`. Throws InputError.
golf::Record read_exported_record(std::string_view text, const physics::Conditions& conditions, Balls balls);

}  // namespace loftwire::formats::shotfile
