#include "cli/output/shot_text.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/number.hpp"
#include "formats/shotfile/csv.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

using physics::units::foot;
using physics::units::mph;
using physics::units::yard;

/// "3.2 yd R", as monitors show a signed figure.
std::string sided(double value, std::string_view unit) {
  const std::string size = fixed(std::abs(value), 1);
  if (size == "0.0") return size + std::string(unit);
  return fmt::format("{}{} {}", size, unit, value > 0 ? 'R' : 'L');
}

std::string yards(double metres) { return fixed(metres / yard, 1) + " yd"; }

}  // namespace

std::string shot_card(std::string_view title, const golf::Strike& strike, const physics::Outcome& outcome,
                      std::string_view shape) {
  const physics::Launch& launch = strike.launch;
  std::string card = fmt::format("{}: {}\n", title, shape);
  card += fmt::format("  Carry   {:<12} Apex    {:<12} Ball speed {} mph\n", yards(outcome.carry_m),
                      fixed(outcome.apex_m / foot, 0) + " ft", fixed(launch.speed_mps / mph, 1));
  card += fmt::format("  Total   {:<12} Hang    {:<12} Launch     {}° up, {}\n", yards(outcome.total_m),
                      fixed(outcome.hang_s, 1) + " s", fixed(launch.vla_deg, 1), sided(launch.hla_deg, "°"));
  card += fmt::format("  Offline {:<12} Descent {:<12} Spin       {} rpm{}, axis {}\n",
                      sided(outcome.offline_m / yard, " yd"), fixed(outcome.land_deg, 0) + "°",
                      fixed(launch.spin_rpm, 0), strike.spin_estimated ? " (est.)" : "", sided(launch.axis_deg, "°"));
  if (outcome.free_carry_m)
    card += fmt::format("  It met a net, and would have carried {}\n", yards(*outcome.free_carry_m));
  if (outcome.goal) card += "  Goal!\n";
  return card;
}

std::string outcome_csv_row(std::string_view id, const physics::Outcome& outcome) {
  std::string row = formats::shotfile::csv_cell(id);
  for (const double value : {outcome.carry_m / yard, outcome.total_m / yard, outcome.apex_m / foot,
                             outcome.offline_m / yard, outcome.hang_s, outcome.land_deg}) {
    row += ',' + fixed(value, 3);
  }
  return row + '\n';
}

std::string outcome_table_header() { return "Carry yd  Total yd  Apex ft  Offline yd  Hang s  Descent°  Shot\n"; }

std::string outcome_table_row(std::string_view id, const physics::Outcome& outcome) {
  return fmt::format("{:8.1f}  {:8.1f}  {:7.0f}  {:>10}  {:6.1f}  {:8.0f}  {}\n", outcome.carry_m / yard,
                     outcome.total_m / yard, outcome.apex_m / foot, sided(outcome.offline_m / yard, ""), outcome.hang_s,
                     outcome.land_deg, id);
}

}  // namespace loftwire::cli
