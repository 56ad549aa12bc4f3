#include "formats/shotfile/columns.hpp"

#include <array>
#include <string>

#include "base/text.hpp"
#include "formats/shotfile/languages.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::string_view left_marks = "l left";
constexpr std::string_view right_marks = "r right";
constexpr std::string_view topspin_marks = "t top";

constexpr auto column_kinds = std::to_array<ColumnKind>({
    {Quantity::id, Dimension::text, "id"},
    {Quantity::club, Dimension::text, "club clubname clubused"},
    {Quantity::club_type, Dimension::text, "clubtype"},
    {Quantity::player, Dimension::text, "player playername golfer"},
    {Quantity::hand, Dimension::text, "hand handedness"},
    {Quantity::date, Dimension::text, "date datetime timestamp shotdate shotcreateddate rounddate"},
    {Quantity::time, Dimension::text, "time shottime"},
    {Quantity::excluded, Dimension::text, "excluded"},
    {Quantity::included, Dimension::text, "useinstat"},
    {Quantity::air_text, Dimension::text, "condition"},
    {Quantity::spin_type, Dimension::text, "spinratetype spintype spinreading spincalculationtype"},
    {Quantity::record, Dimension::text, "loftwirerecord"},

    {Quantity::speed, Dimension::speed, "ballspeed", "speed ball"},
    {Quantity::vla, Dimension::angle,
     "vla launchangle launchanglev launchv verticallaunch verticallaunchangle launch launchang vertlaunch "
     "vertlaunchangle"},
    {Quantity::hla, Dimension::angle,
     "hla launchdirection launchangleh launchh horizontallaunch horizontallaunchangle azimuth pushpull sideangle "
     "launchdir horizlaunch horizlaunchangle",
     "side", left_marks, right_marks},
    {Quantity::spin, Dimension::spin, "totalspin spinrate", "spin", topspin_marks},
    {Quantity::axis, Dimension::angle, "spinaxis rawspinaxis", "axis", left_marks, right_marks},
    {Quantity::back_spin, Dimension::spin, "backspin", "back", topspin_marks},
    {Quantity::side_spin, Dimension::spin, "sidespin", "side", left_marks, right_marks},

    {Quantity::temperature, Dimension::temperature, "", "temp temperature"},
    {Quantity::altitude, Dimension::length, "", "altitude"},
    {Quantity::humidity, Dimension::share, "", "humidity relativehumidity"},
    {Quantity::pressure, Dimension::pressure, "", "pressure airpressure"},
    {Quantity::tailwind, Dimension::speed, "", "tailwind"},

    {Quantity::club_speed, Dimension::speed, "clubspeed clubheadspeed", "club"},
    {Quantity::impact_speed, Dimension::speed, "clubspeedatimpactlocation"},
    {Quantity::attack, Dimension::angle, "attackangle angleofattack aoa clubaoa vertpath attackang", "attack", "d down",
     "u up"},
    {Quantity::face, Dimension::angle, "facetotarget facetarget faceangle clubface ftt clubfaceangle faceang", "face",
     "l left c closed", "r right o open"},
    {Quantity::path, Dimension::angle, "clubpath horizpath path clubpathangle swingpath", "", "l left oi",
     "r right io"},
    {Quantity::lie, Dimension::angle, "dynamiclie clublie lie"},
    {Quantity::loft, Dimension::angle, "dynamicloft dynloft loft"},
    {Quantity::closure_rate, Dimension::turn_rate, "closurerate"},
    {Quantity::smash, Dimension::share, "smashfactor smash smashfac efficiency"},

    {Quantity::carry, Dimension::length, "carry carrydistance carrydist carryflatlength flatcarry carryflat"},
    {Quantity::total, Dimension::length, "total totaldistance totaldist esttotalflatlength"},
    {Quantity::apex, Dimension::length, "apex apexheight peakheight maxheightheight maxheight height"},
    {Quantity::offline, Dimension::length,
     "carryflatside carrydeviationdistance carrylateraldistance sidecarry carryside offline lateral sidedist "
     "offlinedistance",
     "side", left_marks, right_marks},
    {Quantity::hang, Dimension::time, "hangtime flighttime carryflattime", "hang flight time"},
    {Quantity::land_angle, Dimension::angle,
     "landingangle landangle descentangle decentangle descangle descentv decent dscnt carryflatlandangle landang",
     "land"},

    {Quantity::shown, Dimension::text, "bay monitorcarryyd"},
});

std::optional<Column> column_named(std::string_view written, const Unit* unit) {
  const std::string_view key = english_heading(written);
  for (const ColumnKind& kind : column_kinds) {
    if (unit != nullptr && unit->dimension != kind.dimension) continue;
    const bool vague = unit != nullptr && is_among(key, kind.names_with_unit);
    if (!vague && !is_among(key, kind.names)) continue;
    const std::vector<std::string_view> names = split(kind.names, ' ');
    std::size_t rank = 0;
    while (rank < names.size() && names[rank] != key) ++rank;
    return Column{&kind, unit, rank, key != written};
  }
  return std::nullopt;
}

/// A name with its unit run on, as in speed_mph.
std::optional<Column> column_with_suffix(std::string_view key) {
  constexpr std::size_t longest_unit = 10;
  for (std::size_t size = 1; size < key.size() && size <= longest_unit; ++size) {
    const Unit* unit = find_unit(key.substr(key.size() - size));
    if (unit == nullptr) continue;
    if (const auto column = column_named(key.substr(0, key.size() - size), unit)) return column;
  }
  return std::nullopt;
}

/// A legend may follow the unit, as in "deg L-/R+".
const Unit* leading_unit(std::string_view text) {
  const Unit* whole = find_unit(text);
  return whole != nullptr ? whole : find_unit(text.substr(0, text.find(' ')));
}

}  // namespace

std::optional<Column> find_column(std::string_view header, std::string_view unit_cell) {
  const std::size_t bracket = header.find_first_of("([");
  const std::string key = name_key(header.substr(0, bracket));
  const std::string_view stated = bracket == std::string_view::npos ? unit_cell : trimmed(header.substr(bracket + 1));
  if (const Unit* unit = leading_unit(stated)) {
    const std::optional<Column> column = column_named(key, unit);
    return column ? column : column_with_suffix(key);
  }
  const std::optional<Column> column = column_named(key, nullptr);
  if (!column) return column_with_suffix(key);
  const bool unit_unknown = !name_key(stated).empty() && column->kind->dimension != Dimension::text;
  return unit_unknown ? std::nullopt : column;
}

}  // namespace loftwire::formats::shotfile
