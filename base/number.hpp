#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loftwire {

/// Reads a finite decimal number, whatever the locale. Spaces may surround it and follow its sign. -0 becomes 0.
std::optional<double> parse_number(std::string_view text);

/// `value` to so many decimals, with no sign on a zero.
std::string fixed(double value, int decimals);

}  // namespace loftwire
