#pragma once

#include <string>

#include "base/json.hpp"

/// The doctor's report, from its JSON. Each result ends its last line.
namespace loftwire::cli {

std::string doctor_text(const Json& report, bool with_raw);

/// A row for each message.
std::string doctor_csv(const Json& report);

}  // namespace loftwire::cli
