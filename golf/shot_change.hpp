#pragma once

#include <optional>
#include <string>
#include <vector>

#include "golf/equipment.hpp"

namespace loftwire::golf {

/// All that a shot's owner may put right afterwards. None of it changes the flight.
struct ShotLabels {
  std::string player;
  std::optional<Club> club;
  Equipment equipment;
  bool excluded = false;

  bool operator==(const ShotLabels&) const = default;
};

/// A correction to any number of shots. What is unset stays as it was.
struct ShotChange {
  std::optional<std::string> player;
  bool names_club = false;
  std::optional<Club> club;  ///< If it is named and unset, the shots get no club.
  std::optional<std::string> club_label;
  std::optional<std::string> ball_label;
  std::optional<std::vector<std::string>> tags;
  std::vector<std::string> add_tags;
  std::vector<std::string> remove_tags;
  std::optional<bool> excluded;

  bool operator==(const ShotChange&) const = default;

  /// The bags are those of the shot's player before and after. Throws InputError if it would have too many tags.
  ShotLabels applied_to(ShotLabels shot, const std::vector<OwnClub>& old_bag,
                        const std::vector<OwnClub>& new_bag) const;
};

}  // namespace loftwire::golf
