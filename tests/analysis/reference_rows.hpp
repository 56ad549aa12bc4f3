#pragma once

#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "physics/launch.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {

using ReferenceRow = std::map<std::string, std::string>;

/// The rows of a file of other people's shots. There are none where it is absent.
inline std::vector<ReferenceRow> reference_rows(const std::string& name) {
  std::ifstream file(LOFTWIRE_REFERENCE_DATA "/shots/" + name + ".csv");
  std::string header;
  std::getline(file, header);
  std::vector<ReferenceRow> rows;
  for (std::string line; std::getline(file, line);) {
    std::istringstream keys(header);
    std::istringstream cells(line);
    ReferenceRow& row = rows.emplace_back();
    for (std::string key; std::getline(keys, key, ',');) std::getline(cells, row[key], ',');
  }
  return rows;
}

inline physics::Launch launch_in(const ReferenceRow& row) {
  const auto number = [&](const char* key) { return std::stod(row.at(key)); };
  return {number("speed_mph") * physics::units::mph, number("vla_deg"), number("hla_deg"), number("spin_rpm"),
          number("axis_deg")};
}

}  // namespace loftwire::analysis
