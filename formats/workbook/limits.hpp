#pragma once

#include <cstddef>

namespace loftwire::formats::workbook {

inline constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// All of a workbook's parts, once unpacked. The cells that its sheets give may come to as much again.
inline constexpr std::size_t max_unpacked_bytes = 256 * mebibyte;
inline constexpr std::size_t max_entries = 2000;
inline constexpr std::size_t max_shared_strings = 1'000'000;
inline constexpr std::size_t max_shared_string_bytes = 32 * mebibyte;
inline constexpr std::size_t max_styles = 100'000;
inline constexpr std::size_t max_columns = 1000;
inline constexpr std::size_t max_row_bytes = mebibyte;

}  // namespace loftwire::formats::workbook
