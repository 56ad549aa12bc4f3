#include "formats/shotfile/units.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr auto known_units = std::to_array<Unit>({
    {"mph", "mph", Dimension::speed, "mph mih", physics::units::mph},
    {"kmh", "km/h", Dimension::speed, "kmh kph kmph kmhr kmu kmt", physics::units::kmh},
    {"mps", "m/s", Dimension::speed, "mps ms msec"},
    {"fps", "ft/s", Dimension::speed, "fps fts", physics::units::foot},
    {"yd", "yards", Dimension::length, "yd yds yard yards y yardas", physics::units::yard},
    {"m", "metres", Dimension::length, "m meter meters metre metres metros metri"},
    {"ft", "feet", Dimension::length, "ft feet foot", physics::units::foot},
    {"deg", "degrees", Dimension::angle, "deg degs degree degrees grad graden grados degres gradi grader"},
    {"rpm", "rpm", Dimension::spin, "rpm 1m 1min umin rmin trmin tpm omwmin girimin"},
    {"s", "seconds", Dimension::time, "s sec secs seconds"},
    {"f", "°F", Dimension::temperature, "f degf gradf fahrenheit", 1 / 1.8, 32},
    {"c", "°C", Dimension::temperature, "c degc gradc celsius"},
    {"hpa", "hPa", Dimension::pressure, "hpa mbar mb"},
    {"kpa", "kPa", Dimension::pressure, "kpa", 10},
    {"psi", "psi", Dimension::pressure, "psi", 68.94757},
    {"inhg", "inHg", Dimension::pressure, "inhg", physics::units::inch_of_mercury / physics::units::hectopascal},
    {"mmhg", "mmHg", Dimension::pressure, "mmhg", 1.333224},
    {"pct", "%", Dimension::share, "pct percent"},
    {"dps", "deg/s", Dimension::turn_rate, "dps degsec"},
});

}  // namespace

std::span<const Unit> all_units() { return known_units; }

std::string narrowed(std::string_view text) {
  // U+FF01 to U+FF5E are the ASCII characters from 0x21 on. UTF-8 writes them as 0xef, 0xbc or 0xbd, and one more byte.
  std::string narrow;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool wide = text[0] == '\xef' && utf8_length(text) == 3 && text >= "\uff01" && text < "\uff5f";
    narrow += wide ? static_cast<char>((text[1] == '\xbc' ? 0x20 : 0x60) + (text[2] & 0x3f)) : text[0];
    if (wide) text.remove_prefix(2);
  }
  return narrow;
}

std::string plain_text(std::string_view text) {
  // These stand for U+00C0 to U+00FF, which UTF-8 writes as 0xc3 and one more byte.
  constexpr std::string_view base_letters = "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty";
  static_assert(base_letters.size() == 0x40);
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return lower_case(text);
  std::string plain;
  while (!text.empty()) {
    const std::string_view letter = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
    text.remove_prefix(letter.size());
    if (letter.size() == 1) {
      plain += letter[0];
    } else if (letter[0] == '\xc3') {
      plain += base_letters[static_cast<unsigned char>(letter[1]) % base_letters.size()];
    } else if (is_among(letter, "\u00a0 \u2002 \u2003 \u2007 \u2009 \u202f \u3000")) {
      plain += ' ';
    } else if (letter[0] != '\xcc' && !is_among(letter, "\u00ad \u200b \ufeff")) {  // 0xcc starts a lone accent.
      plain += letter;
    }
  }
  return lower_case(narrowed(plain));
}

std::string name_key(std::string_view name) {
  std::string kept = plain_text(name);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
}

bool is_among(std::string_view key, std::string_view words) {
  if (key.empty()) return false;
  for (auto at = words.find(key); at != std::string_view::npos; at = words.find(key, at + 1)) {
    const std::size_t end = at + key.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

const Unit* find_unit(std::string_view text) {
  const auto holds = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  std::string key = name_key(text);
  if (key.empty() && (holds("°") || holds("º"))) key = "deg";
  if (key.empty() && holds("%")) key = "pct";
  if (holds("/") && (key == "degs" || key == "s")) key = "dps";
  const auto* found =
      std::ranges::find_if(known_units, [&](const Unit& unit) { return is_among(key, unit.spellings); });
  return found == known_units.end() ? nullptr : found;
}

}  // namespace loftwire::formats::shotfile
