#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "analysis/diagnosis/finding.hpp"
#include "analysis/diagnosis/speed_unit.hpp"
#include "golf/shot.hpp"

namespace loftwire::analysis {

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
  /// Forgets what a change of corrections has mended, and keeps the rest.
  void follow_corrections(const golf::Corrections& before, const golf::Corrections& after);

  /// `states_metric` is whether the device's messages say that their speeds are in m/s.
  std::vector<Finding> findings(const golf::Corrections& applied, bool states_metric = false) const;
  /// What has yet to be seen before the device can be called well. One that sends only putts has less to show.
  std::vector<Finding> unseen(const golf::Corrections& applied, bool sends_only_putts) const;

 private:
  struct Seen {
    golf::ShotId id = 0;  ///< 0 if it was refused.
    physics::Launch launch;
    std::string shot_number;
    double at_s = 0;
    golf::Hand hand = golf::Hand::right;
    bool with_putter = false;
    bool spin_measured = false;
    bool kicked = false;
    UnitEvidence unit;
    std::optional<double> smashing_club_mps;  ///< A club speed that cannot have sent the ball so fast.
    std::optional<double> meant_vla_deg;      ///< Set if its launch angle seems to have lost its decimal place.
    bool wrong_unit = false;
    bool spinless = false;
    bool repeated = false;
    bool ghost = false;

    bool is_suspect() const {
      return smashing_club_mps || meant_vla_deg || wrong_unit || spinless || repeated || ghost;
    }
  };

  static std::string suspicion_of(const Seen& seen);
  std::optional<double> meant_launch_angle(const physics::Launch& launch) const;
  void remember(Seen seen);
  /// How many of the latest `span` shots this holds for.
  template <typename Holds>
  std::size_t count(std::size_t span, Holds holds) const;
  /// The latest of the last ten shots that this holds for, or null.
  template <typename Holds>
  const Seen* latest(Holds holds) const;
  std::vector<UnitEvidence> evidence_of_unit(const golf::Corrections& applied) const;
  std::optional<Finding> unit_finding(const golf::Corrections& applied, bool states_metric) const;
  std::optional<Finding> ghost_finding(const golf::Corrections& applied) const;
  std::optional<Finding> aim_finding(const golf::Corrections& applied) const;
  std::optional<Finding> putter_finding() const;
  void add_misreadings(const golf::Corrections& applied, std::vector<Finding>& found) const;

  std::deque<Seen> seen_;  ///< The newest first.
};

}  // namespace loftwire::analysis
