#include "formats/shotfile/garmin_layout.hpp"

#include <algorithm>
#include <array>

#include "formats/shotfile/columns.hpp"

namespace loftwire::formats::shotfile {
namespace {

struct GarminColumn {
  std::string_view heading;
  Dimension dimension;  ///< Text stands for a column with no unit.
};

/// What every version of the export has, side by side. Versions differ in what comes before and after.
constexpr auto garmin_columns = std::to_array<GarminColumn>({
    {"Club Type", Dimension::text},
    {"Club Speed", Dimension::speed},
    {"Attack Angle", Dimension::angle},
    {"Club Path", Dimension::angle},
    {"Club Face", Dimension::angle},
    {"Face to Path", Dimension::angle},
    {"Ball Speed", Dimension::speed},
    {"Smash Factor", Dimension::text},
    {"Launch Angle", Dimension::angle},
    {"Launch Direction", Dimension::angle},
    {"Backspin", Dimension::spin},
    {"Sidespin", Dimension::spin},
    {"Spin Rate", Dimension::spin},
    {"Spin Rate Type", Dimension::text},
    {"Spin Axis", Dimension::angle},
    {"Apex Height", Dimension::length},
    {"Carry Distance", Dimension::length},
    {"Carry Deviation Angle", Dimension::angle},
    {"Carry Deviation Distance", Dimension::length},
    {"Total Distance", Dimension::length},
    {"Total Deviation Angle", Dimension::angle},
    {"Total Deviation Distance", Dimension::length},
});
constexpr std::size_t garmin_angle_offset = 2;
constexpr std::size_t garmin_ball_speed_offset = 6;
constexpr std::array<std::string_view, 4> garmin_first_headings{"Date", "Player", "Club Name", "Brand/Model"};

/// The place of the club's type, which comes just before the first column that has a unit.
std::size_t garmin_start(const CsvRecord& units) {
  const auto first = std::ranges::find_if_not(units.cells, &std::string::empty);
  return std::max<std::size_t>(first - units.cells.begin(), 1) - 1;
}

/// The air comes last, and its units tell its columns apart.
void name_garmin_air(std::string& heading, std::string_view unit_cell) {
  const Unit* unit = find_unit(unit_cell);
  if (unit == nullptr) return;
  if (unit->dimension == Dimension::temperature) heading = "Temperature";
  if (unit->dimension == Dimension::pressure) heading = "Air Pressure";
  if (unit->dimension == Dimension::share) heading = "Relative Humidity";
}

}  // namespace

bool has_garmin_shape(const CsvRecord& header, const CsvRecord& units) {
  const std::size_t start = garmin_start(units);
  if (start < 2 || std::min(header.cells.size(), units.cells.size()) < start + garmin_columns.size()) return false;
  for (std::size_t offset = 0; offset < garmin_columns.size(); ++offset) {
    const Dimension dimension = garmin_columns.at(offset).dimension;
    const std::string& cell = units.cells[start + offset];
    if (dimension == Dimension::text ? !cell.empty() : !cell.starts_with('[')) return false;
    if ((dimension == Dimension::angle) != (cell == units.cells[start + garmin_angle_offset])) return false;
  }
  return true;
}

bool name_garmin_columns(CsvRecord& header, CsvRecord& units) {
  constexpr std::size_t note_and_air_columns = 6;
  const std::size_t start = garmin_start(units);
  if (name_key(header.cells[start + garmin_ball_speed_offset]) == "ballspeed") return false;
  std::copy_n(garmin_first_headings.begin(), std::min(start, garmin_first_headings.size()), header.cells.begin());
  std::size_t index = start;
  for (const auto& [heading, dimension] : garmin_columns) {
    header.cells[index] = heading;
    std::string& cell = units.cells[index++];
    const Unit* unit = find_unit(cell);
    if (unit == nullptr || unit->dimension != dimension) cell.clear();
  }
  const std::size_t end = std::min({header.cells.size(), units.cells.size(), index + note_and_air_columns});
  if (index + 2 < end && units.cells[index].empty() && units.cells[index + 1].empty()) {
    header.cells[index] = "Note";
    header.cells[index + 1] = "Tag";
  }
  for (; index < end; ++index) name_garmin_air(header.cells[index], units.cells[index]);
  return true;
}

}  // namespace loftwire::formats::shotfile
