#pragma once

#include <optional>
#include <string_view>

namespace loftwire::formats::shotfile {

/// The English name of a column that `key` names in another language, or else `key`. Both are as name_key() gives them.
std::string_view english_heading(std::string_view key);

/// The month, from 1, that a word in plain_text() names or abbreviates in a language of western Europe.
std::optional<int> month_named(std::string_view word);

/// Whether a cell under "Spin Rate Type" says that the monitor worked the spin out, and did not measure it.
bool means_estimated(std::string_view cell);

}  // namespace loftwire::formats::shotfile
