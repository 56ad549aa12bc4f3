#pragma once

#include <chrono>
#include <string>

namespace loftwire::protocol {

/// UTC to the millisecond, as in 2026-05-14T14:12:58.250Z.
std::string iso_timestamp(std::chrono::system_clock::time_point time);

}  // namespace loftwire::protocol
