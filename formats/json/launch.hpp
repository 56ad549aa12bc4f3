#pragma once

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "golf/club.hpp"
#include "golf/strike.hpp"
#include "physics/launch.hpp"

namespace loftwire::formats {

/// The fields of a `launch` object, for a binder that may hold more. Speed and VLA are required.
class LaunchFields {
 public:
  explicit LaunchFields(JsonBinder& binder);
  LaunchFields(const LaunchFields&) = delete;
  LaunchFields& operator=(const LaunchFields&) = delete;

  /// What the binder read. Spin that was left out is estimated. Throws InputError for a ball that does not move.
  golf::Strike strike() const;

 private:
  physics::Launch launch_;
  std::optional<double> spin_rpm_;
};

/// Reads a `launch` object. Throws InputError.
golf::Strike read_launch(const Json& object);

void write_launch(JsonWriter& out, const physics::Launch& launch);
/// Writes only what was measured.
void write_club_data(JsonWriter& out, const golf::ClubData& data);

/// Adds a field that takes a club's code, or a club as golfers write it.
void add_club(JsonBinder& binder, std::string key, golf::Club& club);

}  // namespace loftwire::formats
