#pragma once

#include "physics/launch.hpp"
#include "play/strike.hpp"
#include "protocol/json/form.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

/// The fields of a `launch` object, for a form that may hold more. Speed and VLA are required.
class LaunchFields {
 public:
  explicit LaunchFields(Form& form);
  LaunchFields(const LaunchFields&) = delete;
  LaunchFields& operator=(const LaunchFields&) = delete;

  /// What the form read. Spin that was left out is estimated. Throws InputError for a ball that does not move.
  play::Strike strike() const;

 private:
  physics::Launch launch_;
  std::optional<double> spin_rpm_;
};

/// Reads a `launch` object. Throws InputError.
play::Strike read_launch(const Json& object);

void write_launch(JsonWriter& out, const physics::Launch& launch);
/// Writes only what was measured.
void write_club_data(JsonWriter& out, const play::ClubData& data);

}  // namespace loftwire::protocol
