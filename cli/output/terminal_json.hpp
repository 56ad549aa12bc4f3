#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "base/json.hpp"

namespace loftwire::cli {

/// One line of JSON in ASCII alone, so that what came from the network cannot hold a terminal's control codes.
inline std::string terminal_json(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace loftwire::cli
