#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "analysis/accuracy.hpp"
#include "golf/club.hpp"
#include "golf/equipment.hpp"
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

/// Which parts of the equipment a table has columns for. In our own export, an empty cell in one of these is an edit.
struct EquipmentColumns {
  bool label = false;
  bool loft = false;
  bool model = false;
  bool ball = false;
  bool tags = false;
};

/// One shot of a file.
struct ShotRow {
  std::size_t line = 0;
  std::string id;    ///< Printable. The file's own, or else the row's number, from 1.
  std::string club;  ///< Printable. As much of what the file says of the club as tells it from others.
  golf::Strike strike;
  bool spin_estimated_by_monitor = false;  ///< The file gives a spin, and says that it was not measured.
  RowWeather weather;
  analysis::Reference reference;
  std::string player;  ///< Printable.
  std::optional<golf::Hand> hand;
  std::optional<std::chrono::system_clock::time_point> time;  ///< One with no zone is taken as UTC.
  std::optional<bool> excluded;
  std::string raw;                      ///< The row or the object, as written.
  std::string record;                   ///< The whole shot as JSON, if the file is our own export.
  golf::Equipment equipment;            ///< What has cells of its own. to_record() adds what the club's name says.
  bool time_has_zone = false;           ///< The time is a moment, and not a reading of a local clock.
  std::optional<golf::Club> club_kind;  ///< What the club's cells show it to be, where `club` alone may mislead.
  EquipmentColumns equipment_columns;
};

}  // namespace loftwire::formats::shotfile
