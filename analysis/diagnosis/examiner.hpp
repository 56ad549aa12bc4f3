#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "golf/corrections.hpp"
#include "golf/shot.hpp"

namespace loftwire::analysis {

/// Something that seems to be wrong, and what to do about it.
struct Finding {
  enum class Level { problem, hint };

  std::string code;
  Level level = Level::problem;
  std::string text;
  std::optional<golf::Corrections> suggestion;  ///< The device's corrections, with the one change that would mend it.
};

/// A shot that is probably a misreading. It is played all the same.
struct Suspect {
  golf::ShotId shot = 0;
  std::string reason;
};

/// Watches one device's latest shots for the ways that connectors go wrong. It changes nothing.
class Examiner {
 public:
  /// `shot` has had `applied` done to it. `at_s` is on any steady clock. A ghost is the shot before this one.
  std::vector<Suspect> examine(const golf::Shot& shot, const std::string& shot_number, double at_s,
                               const golf::Corrections& applied);
  /// A shot was refused, perhaps as faster than any ball.
  void note_refusal(double sent_speed, const golf::Corrections& applied);

  std::vector<Finding> findings(const golf::Corrections& applied) const;

 private:
  struct Seen {
    golf::ShotId id = 0;
    physics::Launch launch;
    std::string shot_number;
    double at_s = 0;
    bool with_putter = false;
    std::optional<golf::SpeedUnit> proven_unit;  ///< By its own carry or club speed, or by being impossible.
    std::optional<golf::SpeedUnit> likely_unit;  ///< Only by the club that was selected.
    bool spinless = false;
    bool smashed = false;
    bool repeated = false;
    bool ghost = false;
  };

  void remember(Seen seen);
  /// How many of the latest `span` shots this holds for.
  template <typename Holds>
  std::size_t count(std::size_t span, Holds holds) const;
  std::optional<Finding> unit_finding(const golf::Corrections& applied) const;
  std::optional<Finding> ghost_finding(const golf::Corrections& applied) const;
  std::optional<Finding> aim_finding(const golf::Corrections& applied) const;
  std::optional<Finding> putter_finding() const;

  std::deque<Seen> seen_;  ///< The newest first.
};

}  // namespace loftwire::analysis
