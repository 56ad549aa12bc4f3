#pragma once

#include <string>

#include "formats/monitor/measured_launch.hpp"
#include "golf/club.hpp"
#include "physics/ball.hpp"

namespace CLI {
class App;
}

namespace loftwire::cli {

/// The flags that describe one shot in the golfer's units: a club's preset, single values, or a preset with changes.
class LaunchFlags {
 public:
  /// The flags are bound to this object, which must stay where it is.
  void add_to(CLI::App& app);

  bool given() const;
  std::optional<golf::Club> club() const { return golf::parse_club(club_); }
  /// The club, if no other flag was given.
  std::optional<std::string> club_alone() const;

  /// The launch, not yet checked against the accepted range. With no flags it is the driver's. Throws UsageError.
  /// A club stands for a kick if the ball is one that is kicked.
  formats::MeasuredLaunch measured(const physics::BallProfile& ball) const;
  /// The same, checked.
  golf::Strike strike(const physics::BallProfile& ball) const;

 private:
  // Kept as text and read as a monitor's numbers are, since CLI11 rounds twice and so can differ in the last bit.
  std::string club_;
  std::string speed_;
  std::string vla_;
  std::string hla_;
  std::string spin_;
  std::string axis_;
};

}  // namespace loftwire::cli
