#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "analysis/accuracy.hpp"
#include "golf/club.hpp"
#include "golf/strike.hpp"
#include "physics/conditions.hpp"

namespace loftwire::formats::shotfile {

/// The weather that a file gives for one shot.
struct RowWeather {
  std::optional<double> temperature_c;
  std::optional<double> altitude_m;
  std::optional<double> humidity_pct;
  std::optional<double> pressure_hpa;
  std::optional<double> tailwind_mps;

  /// `conditions` with what is given here in place of its own. A tailwind replaces the whole wind, and an altitude
  /// replaces a pressure that would have overridden it.
  physics::Conditions over(physics::Conditions conditions) const;
};

/// One shot of a file.
struct ShotRow {
  std::size_t line = 0;
  std::string id;    ///< Printable. The file's own, or else the row's number, from 1.
  std::string club;  ///< Printable, as the file spells it.
  golf::Strike strike;
  bool spin_estimated_by_monitor = false;  ///< The file gives a spin, and says that it was not measured.
  RowWeather weather;
  analysis::Reference reference;
  std::string player;  ///< Printable.
  std::optional<golf::Hand> hand;
  std::optional<std::chrono::system_clock::time_point> time;  ///< One with no zone is taken as UTC.
  std::optional<bool> excluded;
  std::string raw;     ///< The row or the object, as written.
  std::string record;  ///< The whole shot as JSON, if the file is our own export.
};

}  // namespace loftwire::formats::shotfile
