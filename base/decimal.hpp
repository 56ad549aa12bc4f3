#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

/// Numbers as decimal text, for output of many rows. Figures of ordinary size are written from an integer, which is
/// several times quicker than a general floating-point printer. All others go to fmt, and the text is the same.
namespace loftwire {

/// The room that a write_ function needs.
inline constexpr std::size_t max_decimal_bytes = 32;

/// Writes `scaled` / 10^`decimals` without trailing zeros, and returns its end. `decimals` is from 0 to 15.
char* write_scaled(char* out, std::uint64_t scaled, int decimals);

/// Writes fmt's "{}", which is the shortest text that reads back to the same bits, and returns its end.
char* write_shortest(char* out, double value);
void append_shortest(std::string& out, double value);

/// Whether a negative number that rounds to zero keeps its minus, as it does in fmt.
enum class ZeroSign { dropped, kept };

/// Appends fmt's "{:.3f}", for 3 decimals.
void append_fixed(std::string& out, double value, int decimals, ZeroSign zero_sign = ZeroSign::dropped);

/// Appends fmt's "{:.12g}", for 12 digits.
void append_significant(std::string& out, double value, int digits);

}  // namespace loftwire
