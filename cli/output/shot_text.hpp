#pragma once

#include <string>
#include <string_view>

#include "golf/strike.hpp"
#include "physics/trajectory.hpp"

/// A shot's numbers in the golfer's units. Each result ends its last line. Text that is passed in must be printable.
namespace loftwire::cli {

/// A few lines on one shot. flight_plot() goes well under it.
std::string shot_card(std::string_view title, const golf::Strike& strike, const physics::Outcome& outcome,
                      std::string_view shape);

/// Neither this nor a row has a line end, so that more columns can follow.
inline constexpr std::string_view outcome_csv_header = "id,carry_yd,total_yd,apex_ft,offline_yd,hang_s,land_deg";
std::string outcome_csv_row(std::string_view id, const physics::Outcome& outcome);

std::string outcome_table_header();
std::string outcome_table_row(std::string_view id, const physics::Outcome& outcome);

}  // namespace loftwire::cli
