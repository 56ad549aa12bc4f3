#pragma once

#include <string>

#include "golf/shot.hpp"
#include "physics/soft/film.hpp"

namespace loftwire::protocol::stream {

/// All the frames of one net or one squash, as one JSON object.
std::string soft_body_message(const golf::Shot& shot, const physics::Film& film);

}  // namespace loftwire::protocol::stream
