#pragma once

#include <string>
#include <string_view>

#include "formats/json/conditions.hpp"
#include "golf/record.hpp"

namespace loftwire::formats::shotfile {

/// The first key of an exported record, by which it is known.
inline constexpr std::string_view record_version_key = "record_version";
inline constexpr int record_version = 1;

/// The members that give a record's conditions, and its ball unless that is the built-in one. They are slow to write
/// and seldom change, so they are made apart.
std::string conditions_members(physics::Conditions conditions);

/// Adds all of a record but its id, activity and outcome to an open object. Its numbers read back to the bit.
void add_record(JsonWriter& out, const golf::Record& record, std::string_view conditions);

/// Reads such an object. Terrain comes from `conditions`. Throws InputError.
golf::Record read_exported_record(std::string_view text, const physics::Conditions& conditions, Balls balls);

}  // namespace loftwire::formats::shotfile
