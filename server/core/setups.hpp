#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "config/balls.hpp"
#include "config/settings.hpp"
#include "golf/bay.hpp"
#include "server/store/store_writer.hpp"

namespace loftwire::server {

/// How bays are set up, in three layers: the settings, what the venue has changed for all bays, and what each bay's
/// people have changed. Only changes are saved, so new settings still apply to the rest.
class Setups {
 public:
  /// `store` is read here, and from then on written only through the store writer.
  Setups(const config::Settings& settings, Store& store, StoreWriter& store_writer);

  /// The shipped balls, and the one of the settings.
  const std::vector<config::Ball>& balls() const { return balls_; }
  /// The conditions of a bay that has changed none.
  const physics::Conditions& shared() const { return shared_; }
  golf::BaySetup of(const golf::NamedBay& bay) const;

  void change(const golf::NamedBay& bay, const golf::BaySetup& setup);
  /// Sets the conditions that `body` names for every bay, open or not, over what it had chosen. With "reset", all the
  /// others go back to the settings. Throws InputError, and then has changed nothing.
  void change_all(const Json& body);
  /// Call it when the settings have changed.
  void follow_settings();

  /// A bay that has closed finds its changes again if it comes back, unless `bays.max` others have left theirs since.
  void on_closed(const std::string& id);
  void on_opened(const std::string& id);

 private:
  golf::BaySetup unchanged(const golf::NamedBay& bay) const;
  golf::BaySetup with_changes(const std::string& id, const golf::BaySetup& base) const;
  void save(const std::string& id, const Json& changes);

  const config::Settings& settings_;
  StoreWriter& store_writer_;
  std::vector<config::Ball> balls_;
  physics::Conditions shared_;
  std::map<std::string, std::string> changes_;  ///< By bay, as the JSON of a PATCH.
  std::list<std::string> closed_;               ///< Bays with changes that are not open, longest closed first.
};

}  // namespace loftwire::server
