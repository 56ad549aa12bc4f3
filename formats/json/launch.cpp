#include "formats/json/launch.hpp"

#include "base/error.hpp"

namespace loftwire::formats {

LaunchFields::LaunchFields(JsonBinder& binder) {
  namespace limits = physics::limits;
  binder.number("speed_mps", launch_.speed_mps, 0, limits::max_speed_mps).required();
  binder.number("vla_deg", launch_.vla_deg, limits::min_vla_deg, limits::max_vla_deg).required();
  binder.number("hla_deg", launch_.hla_deg, -limits::max_hla_deg, limits::max_hla_deg);
  binder.number("spin_rpm", spin_rpm_, 0, limits::max_spin_rpm);
  binder.number("axis_deg", launch_.axis_deg, -limits::max_axis_deg, limits::max_axis_deg);
}

golf::Strike LaunchFields::strike() const {
  if (launch_.speed_mps == 0) throw InputError("speed_mps must be above 0");
  golf::Strike strike{.launch = launch_, .spin_estimated = !spin_rpm_};
  strike.launch.spin_rpm = spin_rpm_ ? *spin_rpm_ : golf::estimate_spin_rpm(launch_.speed_mps, launch_.vla_deg);
  return strike;
}

golf::Strike read_launch(const Json& object) {
  JsonBinder binder;
  const LaunchFields launch(binder);
  binder.read(object);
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

void write_club_data(JsonWriter& out, const golf::ClubData& data) {
  out.begin_object();
  for (const auto& [name, member] : golf::club_data_fields) {
    if (data.*member) out.key(name).number(data.*member);
  }
  out.end_object();
}

void add_club(JsonBinder& binder, std::string key, golf::Club& club) {
  const auto read = [&club](const Json& json) {
    const auto named = json.is_string() ? golf::parse_club(json.get<std::string>()) : std::nullopt;
    club = named.value_or(club);
    return named.has_value();
  };
  binder.custom(std::move(key), "one of DR, W2-W7, H2-H7, I1-I9, PW, GW, SW, LW, PT", read,
                [&club] { return Json(code(club)); });
}

}  // namespace loftwire::formats
