#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace loftwire {

/// Objects keep their keys in the order written.
using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 32;

/// Parses one value, with comments allowed. Throws InputError with the line and column of a fault.
Json parse_json(std::string_view text);

/// Serialises a value. Unlike Json::dump, it never throws on broken UTF-8.
std::string to_text(const Json& value, int indent = -1);

/// A value as an error message quotes it: short and printable.
std::string quote(const Json& value);

}  // namespace loftwire
