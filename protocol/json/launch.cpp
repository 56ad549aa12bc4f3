#include "protocol/json/launch.hpp"

#include "protocol/input_error.hpp"

namespace loftwire::protocol {

LaunchFields::LaunchFields(Form& form) {
  namespace limits = physics::limits;
  form.number("speed_mps", launch_.speed_mps, 0, limits::max_speed_mps).required();
  form.number("vla_deg", launch_.vla_deg, limits::min_vla_deg, limits::max_vla_deg).required();
  form.number("hla_deg", launch_.hla_deg, -limits::max_hla_deg, limits::max_hla_deg);
  form.number("spin_rpm", spin_rpm_, 0, limits::max_spin_rpm);
  form.number("axis_deg", launch_.axis_deg, -limits::max_axis_deg, limits::max_axis_deg);
}

play::Strike LaunchFields::strike() const {
  if (launch_.speed_mps == 0) throw InputError("speed_mps must be above 0");
  play::Strike strike{.launch = launch_, .spin_estimated = !spin_rpm_};
  strike.launch.spin_rpm = spin_rpm_ ? *spin_rpm_ : play::estimate_spin_rpm(launch_.speed_mps, launch_.vla_deg);
  return strike;
}

play::Strike read_launch(const Json& object) {
  Form form;
  const LaunchFields launch(form);
  form.read(object);
  return launch.strike();
}

void write_launch(JsonWriter& out, const physics::Launch& launch) {
  constexpr int decimals = 9;  // Enough that the launch, sent back to us, gives the same summary.
  out.begin_object();
  out.key("speed_mps").number(launch.speed_mps, decimals);
  out.key("vla_deg").number(launch.vla_deg, decimals);
  out.key("hla_deg").number(launch.hla_deg, decimals);
  out.key("spin_rpm").number(launch.spin_rpm, decimals);
  out.key("axis_deg").number(launch.axis_deg, decimals);
  out.end_object();
}

void write_club_data(JsonWriter& out, const play::ClubData& data) {
  out.begin_object();
  for (const auto& [name, member] : play::club_data_fields) {
    if (data.*member) out.key(name).number(data.*member);
  }
  out.end_object();
}

}  // namespace loftwire::protocol
