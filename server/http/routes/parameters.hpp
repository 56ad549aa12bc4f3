#pragma once

#include <cstdint>
#include <string_view>

#include "base/json.hpp"
#include "base/number.hpp"
#include "protocol/http/message.hpp"

/// Reads the parts of a request. Each throws InputError, naming the part and what it takes.
namespace loftwire::server {

/// An empty body is an empty object.
Json json_body(const protocol::http::Request& request);

/// False if absent.
bool flag_parameter(const protocol::http::Request& request, std::string_view name);

}  // namespace loftwire::server
