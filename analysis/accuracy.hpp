#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "physics/conditions.hpp"
#include "physics/launch.hpp"
#include "physics/trajectory.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {

/// The outcomes that launch monitors report, and so the ones that can be compared.
enum class Measure : std::uint8_t { carry, total, apex, offline, hang, land_angle };

/// How a measure is named and shown, and where an outcome holds it.
struct MeasureInfo {
  Measure measure;
  std::string_view name;   ///< For programs.
  std::string_view label;  ///< For people.
  std::string_view key;    ///< As a `summary` names it, with the unit that Outcome and Reference hold it in.
  std::string_view unit;   ///< The golfer's.
  double unit_size;        ///< Of `unit`, in the unit of `key`.
  double physics::Outcome::*member;

  double of(const physics::Outcome& outcome) const { return outcome.*member; }
};

/// In the order of the enumeration.
inline constexpr auto measures = std::to_array<MeasureInfo>({
    {Measure::carry, "carry", "Carry", "carry_m", "yd", physics::units::yard, &physics::Outcome::carry_m},
    {Measure::total, "total", "Total", "total_m", "yd", physics::units::yard, &physics::Outcome::total_m},
    {Measure::apex, "apex", "Apex", "apex_m", "ft", physics::units::foot, &physics::Outcome::apex_m},
    {Measure::offline, "offline", "Offline", "offline_m", "yd", physics::units::yard, &physics::Outcome::offline_m},
    {Measure::hang, "hang", "Hang", "hang_s", "s", 1, &physics::Outcome::hang_s},
    {Measure::land_angle, "land_angle", "Landing angle", "land_deg", "deg", 1, &physics::Outcome::land_deg},
});

constexpr const MeasureInfo& info(Measure measure) { return measures.at(static_cast<std::size_t>(measure)); }

/// How a shot ended, according to someone else. What they do not say is empty.
struct Reference {
  std::optional<double> carry_m;
  std::optional<double> total_m;
  std::optional<double> apex_m;
  std::optional<double> offline_m;
  std::optional<double> hang_s;
  std::optional<double> land_deg;

  const std::optional<double>& operator[](Measure measure) const;
  std::optional<double>& operator[](Measure measure);
  bool operator==(const Reference&) const = default;
};

/// A shot whose ending is known.
struct ReferenceShot {
  physics::Launch launch;
  physics::Conditions conditions;
  Reference reference;
  bool spin_estimated = false;  ///< The launch's spin is our guess, not the source's figure.
};

/// Ball speeds from `from_mph` up to, but not including, `to_mph`. By default, all of them.
struct SpeedBand {
  double from_mph = 0;
  double to_mph = std::numeric_limits<double>::infinity();

  bool holds(double speed_mps) const {
    return speed_mps >= from_mph * physics::units::mph && speed_mps < to_mph * physics::units::mph;
  }
  bool operator==(const SpeedBand&) const = default;
};

/// Roughly: chips and pitches, wedges, irons, long irons and woods, and fast drives.
inline constexpr auto speed_bands = std::to_array<SpeedBand>({{0, 60}, {60, 90}, {90, 120}, {120, 150}, {150}});

/// One measure of one shot, in SI.
struct Comparison {
  double speed_mps = 0;
  double reference = 0;
  double predicted = 0;
};

/// Errors, each predicted less reference, in SI. With a count of 0, all are 0.
struct ErrorSummary {
  std::size_t count = 0;
  double bias = 0;           ///< The mean error.
  double mean_absolute = 0;  ///< The mean of its size.
  double p95 = 0;            ///< The least size that 95% of the errors do not exceed.
};

/// Gathers how far predictions fall from their references.
class Accuracy {
 public:
  /// Compares each measure that the shot's reference gives.
  void add(const ReferenceShot& shot, const physics::Outcome& predicted);

  std::size_t shots() const { return shots_; }
  std::span<const Comparison> comparisons(Measure measure) const;
  ErrorSummary errors(Measure measure, const SpeedBand& band = {}) const;

 private:
  std::size_t shots_ = 0;
  std::array<std::vector<Comparison>, measures.size()> comparisons_;
};

/// Flies each shot in its own conditions, and compares it with its reference.
Accuracy accuracy_of(std::span<const ReferenceShot> shots);

}  // namespace loftwire::analysis
