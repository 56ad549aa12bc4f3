#include "cli/input/launch_flags.hpp"

#include <cmath>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "config/shipped.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

formats::MeasuredLaunch club_preset(std::string_view name, const physics::BallProfile& ball) {
  const golf::Bag& bag = config::bag_for(golf::BagPreset::tour, ball);
  const std::optional<golf::Club> club = golf::parse_club(name);
  if (club && bag.contains(*club)) {
    const physics::Launch& launch = bag.at(*club);
    return {launch.speed_mps, launch.vla_deg, launch.hla_deg, {launch.spin_rpm, launch.axis_deg}};
  }
  std::string codes;
  for (const auto& entry : bag) codes += fmt::format(" {}", code(entry.first));
  throw UsageError(fmt::format(R"(--club has no preset for "{}"; it takes one of{})", printable(name), codes));
}

std::optional<double> flag_number(std::string_view flag, const std::string& text) {
  if (text.empty()) return std::nullopt;
  if (const std::optional<double> value = parse_number(text)) return value;
  throw UsageError(fmt::format(R"({} takes a number, not "{}")", flag, printable(text)));
}

}  // namespace

void LaunchFlags::add_to(CLI::App& app) {
  const auto add = [&app](const char* flag, std::string& text, const char* unit, const char* help) {
    app.add_option(flag, text, help)->type_name(unit)->group("The shot");
  };
  add("--club", club_, "CLUB", "A tour player's shot with DR, W3, I7, PW..., which the flags below change");
  add("--speed", speed_, "MPH", "Ball speed");
  add("--vla", vla_, "DEG", "Launch angle above the ground");
  add("--hla", hla_, "DEG", "Launch direction; positive is right");
  add("--spin", spin_, "RPM", "Total spin; estimated if left out");
  add("--axis", axis_, "DEG", "Spin axis; positive curves right, and 180 is topspin");
}

bool LaunchFlags::given() const { return !(club_ + speed_ + vla_ + hla_ + spin_ + axis_).empty(); }

std::optional<std::string> LaunchFlags::club_alone() const {
  return club_.empty() || !(speed_ + vla_ + hla_ + spin_ + axis_).empty() ? std::nullopt : std::optional(club_);
}

golf::Strike LaunchFlags::strike(const physics::BallProfile& ball) const {
  return from_flags([&] {
    return struck_with(ball, formats::make_strike(measured(ball), {"--speed", "--vla", "--hla", "--spin"}));
  });
}

formats::MeasuredLaunch LaunchFlags::measured(const physics::BallProfile& ball) const {
  formats::MeasuredLaunch launch;
  if (!given() || !club_.empty()) {
    launch = club_preset(club_.empty() ? code(golf::Club::dr) : club_, ball);
  } else if (speed_.empty() || vla_.empty()) {
    throw UsageError("a shot needs both --speed and --vla, or --club");
  }
  if (const auto speed_mph = flag_number("--speed", speed_)) launch.speed_mps = *speed_mph * physics::units::mph;
  if (const auto vla = flag_number("--vla", vla_)) launch.vla_deg = vla;
  if (const auto hla = flag_number("--hla", hla_)) launch.hla_deg = hla;
  if (const auto spin = flag_number("--spin", spin_)) launch.spin.total_rpm = spin;
  if (const auto axis = flag_number("--axis", axis_)) launch.spin.axis_deg = axis;
  if (std::abs(launch.spin.axis_deg.value_or(0)) > physics::limits::max_axis_deg) {
    throw UsageError("--axis takes a number from -180 to 180");
  }
  return launch;
}

}  // namespace loftwire::cli
