#pragma once

#include "base/json.hpp"
#include "formats/json/conditions.hpp"
#include "golf/setup.hpp"

namespace loftwire::protocol {

void add_practice_green(JsonBinder& binder, golf::PracticeGreen& green);

/// Reads the body of a bay's PATCH. Throws InputError.
golf::SetupChanges read_setup_changes(const Json& body, formats::Balls balls);

/// The same again as a body, exactly.
Json setup_changes_json(const golf::SetupChanges& changes);

/// Reads the conditions that a body names, and any other fields through `binder`. Throws InputError.
golf::SetupChanges read_condition_changes(JsonBinder binder, const Json& body, formats::Balls balls);

}  // namespace loftwire::protocol
