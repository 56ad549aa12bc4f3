#pragma once

#include <memory>
#include <string>

#include "cli/command.hpp"
#include "server/store/filter.hpp"

namespace loftwire::cli {

/// The flags that were given, under the names that the API has for them.
using GivenFlags = std::shared_ptr<server::NamedTexts>;

/// Adds the flag for an API parameter: --speed-unit for "speed_unit".
void add_named_flag(CLI::App& command, const GivenFlags& given, std::string name, const std::string& help);

/// Adds the flags that choose stored shots. Read them with server::read_filter.
GivenFlags add_filter_flags(CLI::App& command);

inline constexpr const char* include_help = "Also count these, with commas between: tests, course, part_swings";

/// Gives the flags to `read`, and makes its refusal a UsageError.
template <typename Read>
auto read_flags(Read read, const GivenFlags& given) {
  return from_flags([&] { return read(*given); });
}

}  // namespace loftwire::cli
