#include "formats/shotfile/columns.hpp"

#include <algorithm>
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
    {Quantity::id, "shot_id", "Shot number or id", Dimension::text, "id"},
    {Quantity::club, "club", "Club", Dimension::text, "club clubname clubused"},
    {Quantity::club_type, "club_type", "Club type", Dimension::text, "clubtype"},
    {Quantity::club_label, "club_label", "Club's own name", Dimension::text,
     "clublabel clubnickname clubdescription clubalias customclubname"},
    {Quantity::club_brand, "club_brand", "Club brand", Dimension::text, "clubbrand clubmake clubmanufacturer brand"},
    {Quantity::club_model, "club_model", "Club model", Dimension::text,
     "clubmodel brandmodel clubbrandmodel makemodel"},
    {Quantity::ball, "ball", "Ball", Dimension::text, "balllabel ballname ballmodel balltype golfball ballused ball"},
    {Quantity::tags, "tags", "Tags", Dimension::text, "tags tag shottags shottag"},
    {Quantity::note, "note", "Note, kept as one tag", Dimension::text,
     "note notes shotnote shotnotes comment comments"},
    {Quantity::player, "player", "Player", Dimension::text, "player playername golfer"},
    {Quantity::hand, "hand", "Hand", Dimension::text, "hand handedness"},
    {Quantity::date, "date", "Date, or date and time", Dimension::text,
     "date datetime timestamp shotdate shotcreateddate rounddate"},
    {Quantity::time, "time", "Time of day", Dimension::text, "time shottime"},
    {Quantity::excluded, "excluded", "Excluded from figures", Dimension::text, "excluded"},
    {Quantity::included, "included", "Included in figures", Dimension::text, "useinstat"},
    {Quantity::air_text, "conditions_text", "Conditions, as a sentence", Dimension::text, "condition"},
    {Quantity::spin_type, "spin_type", "Whether spin was measured", Dimension::text,
     "spinratetype spintype spinreading spincalculationtype"},
    {Quantity::record, "loftwire_record", "Loftwire's own record", Dimension::text, "loftwirerecord"},

    {Quantity::speed, "ball_speed", "Ball speed", Dimension::speed, "ballspeed", "speed ball"},
    {Quantity::vla, "launch_angle", "Launch angle", Dimension::angle,
     "vla launchangle launchanglev launchv verticallaunch verticallaunchangle launch launchang vertlaunch "
     "vertlaunchangle"},
    {Quantity::hla, "launch_direction", "Launch direction", Dimension::angle,
     "hla launchdirection launchangleh launchh horizontallaunch horizontallaunchangle azimuth pushpull sideangle "
     "launchdir horizlaunch horizlaunchangle",
     "side", left_marks, right_marks},
    {Quantity::spin, "spin", "Total spin", Dimension::spin, "totalspin spinrate", "spin", topspin_marks},
    {Quantity::axis, "spin_axis", "Spin axis", Dimension::angle, "spinaxis rawspinaxis", "axis", left_marks,
     right_marks},
    {Quantity::back_spin, "back_spin", "Backspin", Dimension::spin, "backspin", "back", topspin_marks},
    {Quantity::side_spin, "side_spin", "Sidespin", Dimension::spin, "sidespin", "side", left_marks, right_marks},

    {Quantity::temperature, "temperature", "Temperature", Dimension::temperature, "", "temp temperature"},
    {Quantity::altitude, "altitude", "Altitude", Dimension::length, "", "altitude"},
    {Quantity::humidity, "humidity", "Humidity", Dimension::share, "", "humidity relativehumidity"},
    {Quantity::pressure, "pressure", "Air pressure", Dimension::pressure, "", "pressure airpressure"},
    {Quantity::tailwind, "tailwind", "Tailwind", Dimension::speed, "", "tailwind"},

    {Quantity::club_speed, "club_speed", "Club speed", Dimension::speed, "clubspeed clubheadspeed", "club"},
    {Quantity::impact_speed, "club_speed_at_impact", "Club speed at the point of impact", Dimension::speed,
     "clubspeedatimpactlocation"},
    {Quantity::attack, "attack_angle", "Attack angle", Dimension::angle,
     "attackangle angleofattack aoa clubaoa vertpath attackang", "attack", "d down", "u up"},
    {Quantity::face, "face_angle", "Face to target", Dimension::angle,
     "facetotarget facetarget faceangle clubface ftt clubfaceangle faceang", "face", "l left c closed",
     "r right o open"},
    {Quantity::path, "club_path", "Club path", Dimension::angle, "clubpath horizpath path clubpathangle swingpath", "",
     "l left oi", "r right io"},
    {Quantity::lie, "dynamic_lie", "Dynamic lie", Dimension::angle, "dynamiclie clublie lie"},
    {Quantity::loft, "dynamic_loft", "Dynamic loft", Dimension::angle, "dynamicloft dynloft loft"},
    {Quantity::closure_rate, "closure_rate", "Closure rate", Dimension::turn_rate, "closurerate"},
    {Quantity::smash, "smash_factor", "Smash factor", Dimension::share, "smashfactor smash smashfac efficiency"},
    {Quantity::club_loft, "club_loft", "Club's static loft", Dimension::angle, "staticloft statedloft clubloft"},

    {Quantity::carry, "carry", "Carry", Dimension::length,
     "carry carrydistance carrydist carryflatlength flatcarry carryflat"},
    {Quantity::total, "total", "Total distance", Dimension::length, "total totaldistance totaldist esttotalflatlength"},
    {Quantity::apex, "apex", "Apex height", Dimension::length,
     "apex apexheight peakheight maxheightheight maxheight height"},
    {Quantity::offline, "offline", "Offline", Dimension::length,
     "carryflatside carrydeviationdistance carrylateraldistance sidecarry carryside offline lateral sidedist "
     "offlinedistance",
     "side", left_marks, right_marks},
    {Quantity::hang, "hang_time", "Hang time", Dimension::time, "hangtime flighttime carryflattime",
     "hang flight time"},
    {Quantity::land_angle, "landing_angle", "Landing angle", Dimension::angle,
     "landingangle landangle descentangle decentangle descangle descentv decent dscnt carryflatlandangle landang",
     "land"},

    {Quantity::shown, ignored_meaning, "", Dimension::text, "bay monitorcarryyd"},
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

std::span<const ColumnKind> all_column_kinds() { return column_kinds; }

Column column_of_kind(const ColumnKind& kind, std::string_view header, std::string_view unit_cell) {
  if (const auto named = find_column(header, unit_cell); named && named->kind == &kind) return *named;
  const std::string text = narrowed(header);
  const std::size_t bracket = text.find_first_of("([");
  const std::string name = text.substr(0, bracket);
  Column column{.kind = &kind, .translated = std::ranges::any_of(name, [](unsigned char c) { return c >= 0x80; })};
  const std::string in_brackets = bracket == std::string::npos ? "" : text.substr(bracket + 1);
  // Only ASCII counts in a unit, so the last word may also be a name in another script with its unit run on.
  const std::string last_word = name.substr(name.find_last_of(" _") + 1);
  for (const std::string_view stated : {trimmed(in_brackets), unit_cell, std::string_view(last_word)}) {
    const Unit* unit = leading_unit(stated);
    if (column.unit == nullptr && unit != nullptr && takes_unit(kind, *unit)) column.unit = unit;
  }
  return column;
}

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
