#include "cli/output/diagnostics_text.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/number.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

using physics::units::mph;
using physics::units::yard;

std::string impact_lines(const physics::Impact& impact) {
  return fmt::format(
      "  First impact  {}: along the ground at {:.1f} mph in, {:.1f} mph {}\n"
      "                spin {:.0f} rpm in, {:.0f} rpm out; spin-back {:.1f} yd\n",
      name(impact.surface), impact.tangential_in_mps / mph, std::abs(impact.tangential_out_mps) / mph,
      impact.tangential_out_mps < 0 ? "out backwards" : "out", impact.spin_in_rpm, impact.spin_out_rpm,
      impact.spin_back_m / yard);
}

std::string impact_cells(const physics::Impact& impact) {
  return fmt::format(",{},{:.3f},{},{:.0f},{:.0f},{:.3f}", name(impact.surface), impact.tangential_in_mps / mph,
                     fixed(impact.tangential_out_mps / mph, 3), impact.spin_in_rpm, impact.spin_out_rpm,
                     impact.spin_back_m / yard);
}

}  // namespace

std::string diagnostics_card(const physics::Diagnostics& diagnostics) {
  const auto& [density, launch, peak_lift, impact] = diagnostics;
  return fmt::format(
      "  Air density   {:.3f} kg/m³\n"
      "  At launch     Re {:.0f}, spin ratio {:.3f}, Cd {:.3f}, Cl {:.3f}\n"
      "  Peak Cl       {:.3f}\n{}",
      density, launch.reynolds, launch.spin_ratio, launch.drag, launch.lift, peak_lift,
      impact ? impact_lines(*impact) : "  First impact  none\n");
}

std::string diagnostics_csv_cells(const physics::Diagnostics& diagnostics) {
  const auto& [density, launch, peak_lift, impact] = diagnostics;
  return fmt::format(",{:.4f},{:.0f},{:.4f},{:.4f},{:.4f},{:.4f}{}", density, launch.reynolds, launch.spin_ratio,
                     launch.drag, launch.lift, peak_lift, impact ? impact_cells(*impact) : ",,,,,,");
}

}  // namespace loftwire::cli
