#pragma once

#include <span>
#include <string_view>

#include "golf/shot.hpp"

namespace loftwire::server {

/// Imported shots count up from here, and played ones from 1, so the two never meet. JavaScript holds both exactly.
inline constexpr golf::ShotId first_import_id = 1'000'000'000'001;

/// A condition in SQL: the shot is not one of an unfinished import. The + keeps SQLite from walking the table by id,
/// when an index gives the rows in the order asked for.
inline constexpr const char* imported_whole = "+id <= (SELECT visible_through FROM imports)";

/// The SQL that takes a store from each version to the next, the first from nothing. Released steps never change.
std::span<const std::string_view> schema_steps();

}  // namespace loftwire::server
