#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace loftwire {

/// Reads a finite decimal number, whatever the locale. Spaces may surround it and follow its sign. -0 becomes 0.
std::optional<double> parse_number(std::string_view text);

/// `value` to so many decimals, with no sign on a zero.
std::string fixed(double value, int decimals);

/// Reads the value of the flag or parameter `name`. Throws InputError, naming it and what it takes.
std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t min, std::int64_t max);

}  // namespace loftwire
