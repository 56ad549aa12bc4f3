#pragma once

#include <string>

#include "protocol/json/parse.hpp"

/// The doctor's report, from its JSON. Each result ends its last line.
namespace loftwire::cli {

std::string doctor_text(const protocol::Json& report, bool with_raw);

/// A row for each message.
std::string doctor_csv(const protocol::Json& report);

}  // namespace loftwire::cli
