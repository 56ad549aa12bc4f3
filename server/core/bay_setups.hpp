#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "config/balls.hpp"
#include "config/settings.hpp"
#include "golf/setup.hpp"
#include "server/core/storage.hpp"

namespace loftwire::server {

/// What the owners of bays have chosen, in three layers: the settings, the venue's changes for all bays, and each bay's
/// own. Only changes are saved, so new settings still apply to the rest. No round or game ever writes here.
class BaySetups {
 public:
  BaySetups(const config::Settings& settings, Storage& storage, std::map<std::string, golf::SetupChanges> saved);

  /// The shipped balls, and the one of the settings.
  const std::vector<config::Ball>& balls() const { return balls_; }
  /// The conditions of a bay that has changed none.
  const physics::Conditions& venue_conditions() const { return venue_conditions_; }
  golf::BaySetup of(const golf::NamedBay& bay) const;

  void change(const golf::NamedBay& bay, const golf::SetupChanges& changes);
  void reset(const std::string& id) { save(id, {}); }
  /// Sets conditions for every bay, open or not, over what it had chosen. With `reset`, all the other conditions go
  /// back to the settings.
  void change_venue(const golf::SetupChanges& changes, bool reset);
  /// Gives a bay's player another name. If that is empty, their labels and tags go with them.
  void replace_player(const golf::NamedBay& bay, const std::string& name);
  /// Does the same wherever a bay that has closed has this player.
  void replace_player_of_closed_bays(std::string_view from, const std::string& to);
  /// Call it when the settings have changed.
  void follow_settings();

  /// A bay that has closed finds its changes again if it comes back, unless `bays.max` others have left theirs since.
  void on_closed(const std::string& id);
  void on_opened(const std::string& id);

 private:
  golf::BaySetup before_own_changes(const golf::NamedBay& bay) const;
  golf::SetupChanges changes_of(const std::string& id) const;
  void find_ball_again(golf::SetupChanges& changes) const;
  void save(const std::string& id, const golf::SetupChanges& changes);

  const config::Settings& settings_;
  Storage& storage_;
  std::vector<config::Ball> balls_;
  physics::Conditions venue_conditions_;
  std::map<std::string, golf::SetupChanges> changes_;  ///< By bay, and the venue's under `venue_id`.
  std::list<std::string> closed_;                      ///< Bays with changes that are not open, longest closed first.
};

}  // namespace loftwire::server
