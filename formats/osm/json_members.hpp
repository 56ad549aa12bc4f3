#pragma once

#include <string_view>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json.hpp"

namespace loftwire::formats::osm {

/// Null if it is absent.
inline const Json& member_of(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

/// Throws InputError if it is no list.
inline const Json& as_list(const Json& json, std::string_view what) {
  if (!json.is_array()) throw InputError(fmt::format("{} must be a list, not {}", what, quote(json)));
  return json;
}

}  // namespace loftwire::formats::osm
