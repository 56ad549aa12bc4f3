#pragma once

#include "base/json.hpp"
#include "formats/table.hpp"

namespace loftwire::cli {

/// Each makes a table of what the API's route of that name answers.
formats::Table profile_list_table(const Json& players);
formats::Table bag_table(const Json& profile);
formats::Table edit_list_table(const Json& edits);
formats::Table import_list_table(const Json& imports);

/// What an import would do: its columns, its clubs and its first shots.
std::string preview_text(const Json& preview);

}  // namespace loftwire::cli
