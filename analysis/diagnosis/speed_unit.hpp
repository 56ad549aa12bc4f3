#pragma once

#include <array>
#include <optional>
#include <span>

#include "golf/corrections.hpp"
#include "golf/strike.hpp"

/// Telling the unit that a monitor sends ball speed in from the shots themselves.
namespace loftwire::analysis {

/// What one shot says of the unit.
struct UnitEvidence {
  enum class Basis {
    none,
    launch,           ///< Its speed and launch angle alone, which a chip in mph shares with a full swing in m/s.
    launch_and_spin,  ///< Which fit together only at some speeds.
    proof,            ///< The monitor's own carry or club speed, or a speed that no ball has.
  };

  Basis basis = Basis::none;
  /// For each golf::SpeedUnit, the logarithm of the odds on it against the likeliest. None is above 0.
  std::array<double, 3> log_odds{};

  double of(golf::SpeedUnit unit) const { return log_odds.at(static_cast<std::size_t>(unit)); }
  /// The unit that it proves, if it leaves only one.
  std::optional<golf::SpeedUnit> proven() const;
};

/// For a strike whose speed was read as `read_as`.
UnitEvidence unit_evidence(const golf::Strike& strike, golf::SpeedUnit read_as);
/// For a shot of which only the bare number is known, because it was refused.
UnitEvidence unit_evidence(double sent_speed);

struct WrongUnit {
  golf::SpeedUnit unit;
  UnitEvidence::Basis basis;  ///< The best among the shots that show it.
};

/// Both take a device's latest shots, newest first.
std::optional<WrongUnit> wrong_unit(std::span<const UnitEvidence> shots, golf::SpeedUnit read_as);
bool confirms_unit(std::span<const UnitEvidence> shots, golf::SpeedUnit read_as);

}  // namespace loftwire::analysis
