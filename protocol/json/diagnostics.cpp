#include "protocol/json/diagnostics.hpp"

namespace loftwire::protocol {
namespace {

void write_impact(JsonWriter& out, const physics::Impact& impact) {
  out.begin_object().key("surface").string(name(impact.surface));
  out.key("tangential_in_mps").number(impact.tangential_in_mps);
  out.key("tangential_out_mps").number(impact.tangential_out_mps);
  out.key("spin_in_rpm").number(impact.spin_in_rpm, 1).key("spin_out_rpm").number(impact.spin_out_rpm, 1);
  out.key("spin_back_m").number(impact.spin_back_m).end_object();
}

}  // namespace

void write_diagnostics(JsonWriter& out, const physics::Diagnostics& diagnostics) {
  const physics::AeroPoint& launch = diagnostics.launch;
  out.begin_object().key("air_density_kg_m3").number(diagnostics.air_density_kg_m3);
  out.key("launch").begin_object().key("reynolds").number(launch.reynolds, 0);
  out.key("spin_ratio").number(launch.spin_ratio).key("cd").number(launch.drag).key("cl").number(launch.lift);
  out.end_object().key("peak_cl").number(diagnostics.peak_lift).key("first_impact");
  if (diagnostics.first_impact) {
    write_impact(out, *diagnostics.first_impact);
  } else {
    out.null();
  }
  out.end_object();
}

}  // namespace loftwire::protocol
