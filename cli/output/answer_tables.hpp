#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "formats/table.hpp"
#include "server/answers/questions.hpp"

namespace loftwire::cli {

/// From the JSON that the API would give.
formats::Table table_of(server::Topic topic, const Json& answer);

}  // namespace loftwire::cli
