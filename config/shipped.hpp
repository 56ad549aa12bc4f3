#pragma once

#include <string_view>

#include "play/bag.hpp"

namespace loftwire::config {

/// A file of config/, by its path there. It must exist.
std::string_view shipped_file(std::string_view name);

/// A tour player's clubs.
const play::Bag& shipped_bag();

}  // namespace loftwire::config
