#include "cli/output/shot_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/decimal.hpp"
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
  std::string text = fixed(std::abs(value), 1);
  const bool is_zero = text == std::string_view("0.0");
  text += unit;
  if (!is_zero) text += value > 0 ? " R" : " L";
  return text;
}

std::string yards(double metres) { return fixed(metres / yard, 1) + " yd"; }

constexpr std::size_t usual_row_bytes = 100;

/// Appends a cell of the table, set to the right of `width`, and the gap after it.
void add_table_cell(std::string& row, std::string_view text, std::size_t width) {
  constexpr std::size_t gap = 2;
  row.append(std::max(width, text.size()) + gap, ' ');
  text.copy(&row[row.size() - gap - text.size()], text.size());
}

void add_table_figure(std::string& row, double value, int decimals, std::size_t width) {
  std::string text;
  append_fixed(text, value, decimals, ZeroSign::kept);
  add_table_cell(row, text, width);
}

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
  std::string row;
  row.reserve(usual_row_bytes);
  formats::shotfile::append_csv_cell(row, id);
  for (const double value : {outcome.carry_m / yard, outcome.total_m / yard, outcome.apex_m / foot,
                             outcome.offline_m / yard, outcome.hang_s, outcome.land_deg}) {
    row += ',';
    append_fixed(row, value, 3);
  }
  return row;
}

std::string outcome_table_header() { return "Carry yd  Total yd  Apex ft  Offline yd  Hang s  Descent°  Shot\n"; }

std::string outcome_table_row(std::string_view id, const physics::Outcome& outcome) {
  std::string row;
  row.reserve(usual_row_bytes);
  add_table_figure(row, outcome.carry_m / yard, 1, 8);
  add_table_figure(row, outcome.total_m / yard, 1, 8);
  add_table_figure(row, outcome.apex_m / foot, 0, 7);
  add_table_cell(row, sided(outcome.offline_m / yard, ""), 10);
  add_table_figure(row, outcome.hang_s, 1, 6);
  add_table_figure(row, outcome.land_deg, 0, 8);
  row += id;
  row += '\n';
  return row;
}

}  // namespace loftwire::cli
