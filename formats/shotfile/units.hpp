#pragma once

#include <span>
#include <string>
#include <string_view>

namespace loftwire::formats::shotfile {

enum class Dimension { text, speed, length, angle, spin, time, temperature, pressure, share, turn_rate };

/// A unit that files use, and how it relates to ours.
struct Unit {
  std::string_view code;  ///< As the API spells it.
  std::string_view name;
  Dimension dimension;
  std::string_view spellings;  ///< Each as name_key() gives it, with spaces between.
  double size = 1;
  double zero = 0;  ///< What it reads where our unit reads 0.

  double to_ours(double value) const { return (value - zero) * size; }
  double from_ours(double value) const { return value / size + zero; }
};

std::span<const Unit> all_units();

/// With the full-width digits, letters and signs of East Asian text as their ASCII forms.
std::string narrowed(std::string_view text);

/// Narrowed and in lower case, with Latin letters stripped of their accents, and every kind of space a plain one.
std::string plain_text(std::string_view text);

/// What counts in a name: the ASCII letters and digits of its plain_text().
std::string name_key(std::string_view name);

/// Whether `key` is one of `words`, which have spaces between them.
bool is_among(std::string_view key, std::string_view words);

/// The unit that `text` spells, as in "[Yards]", "km/h" or "°F", or null.
const Unit* find_unit(std::string_view text);

}  // namespace loftwire::formats::shotfile
