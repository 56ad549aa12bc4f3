#pragma once

#include "base/json.hpp"
#include "golf/shot_change.hpp"

namespace loftwire::protocol {

/// Throws InputError.
golf::ShotChange read_shot_change(const Json& body);

}  // namespace loftwire::protocol
