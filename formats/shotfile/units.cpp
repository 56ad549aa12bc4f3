#include "formats/shotfile/units.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr auto known_units = std::to_array<Unit>({
    {"mph", Dimension::speed, "mph mih", physics::units::mph},
    {"km/h", Dimension::speed, "kmh kph kmph kmhr", physics::units::kmh},
    {"m/s", Dimension::speed, "mps ms msec"},
    {"ft/s", Dimension::speed, "fps fts", physics::units::foot},
    {"yards", Dimension::length, "yd yds yard yards y", physics::units::yard},
    {"metres", Dimension::length, "m meter meters metre metres"},
    {"feet", Dimension::length, "ft feet foot", physics::units::foot},
    {"degrees", Dimension::angle, "deg degs degree degrees"},
    {"rpm", Dimension::spin, "rpm"},
    {"seconds", Dimension::time, "s sec secs seconds"},
    {"°F", Dimension::temperature, "f degf fahrenheit", 1 / 1.8, 32},
    {"°C", Dimension::temperature, "c degc celsius"},
    {"hPa", Dimension::pressure, "hpa mbar mb"},
    {"kPa", Dimension::pressure, "kpa", 10},
    {"psi", Dimension::pressure, "psi", 68.94757},
    {"inHg", Dimension::pressure, "inhg", physics::units::inch_of_mercury / physics::units::hectopascal},
    {"mmHg", Dimension::pressure, "mmhg", 1.333224},
    {"%", Dimension::share, "pct percent"},
    {"deg/s", Dimension::turn_rate, "dps degsec"},
});

}  // namespace

std::string name_key(std::string_view name) {
  std::string kept = lower_case(name);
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
