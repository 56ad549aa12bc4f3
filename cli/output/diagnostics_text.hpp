#pragma once

#include <string>
#include <string_view>

#include "physics/diagnostics.hpp"

/// A shot's diagnostics in the golfer's units.
namespace loftwire::cli {

/// A few lines that go under shot_card().
std::string diagnostics_card(const physics::Diagnostics& diagnostics);

/// Cells to add to the end of a row, each after its comma.
inline constexpr std::string_view diagnostics_csv_header =
    ",air_density_kg_m3,reynolds,spin_ratio,cd,cl,peak_cl,impact_surface,tangential_in_mph,tangential_out_mph,"
    "spin_in_rpm,spin_out_rpm,spin_back_yd";
std::string diagnostics_csv_cells(const physics::Diagnostics& diagnostics);

}  // namespace loftwire::cli
