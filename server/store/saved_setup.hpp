#pragma once

#include <string>

#include "base/json.hpp"
#include "formats/json/conditions.hpp"
#include "golf/setup.hpp"

namespace loftwire::server {

/// Reads changes to a setup as the store keeps them, which is as the body of a PATCH. A ball that is not among `balls`
/// is left out. Changes that cannot be read at all are reported in the log as those of `owner`, and give none.
golf::SetupChanges read_saved_setup(Json saved, formats::Balls balls, const std::string& owner);

}  // namespace loftwire::server
