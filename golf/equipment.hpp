#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "golf/club.hpp"

namespace loftwire::golf {

inline constexpr std::size_t max_label_bytes = 64;  ///< The limit on a label, a model or a tag.
inline constexpr std::size_t max_tags = 16;
inline constexpr double max_loft_deg = 80;

/// A shot with this tag was not a full swing, so it says nothing of how far its club goes.
inline constexpr std::string_view part_swing_tag = "part swing";

/// What tells a club from others of its kind. Any of it may be absent.
struct ClubDetails {
  std::string label;  ///< The owner's name for it. Figures are kept apart by kind and label.
  std::optional<double> loft_deg;
  std::string model;

  bool operator==(const ClubDetails&) const = default;
};

/// One of a player's own clubs.
struct OwnClub {
  Club kind = Club::dr;  ///< What the monitor is told.
  ClubDetails details;

  bool operator==(const OwnClub&) const = default;
};

/// What a shot was hit with besides the kind of club, and the owner's tags. None of it changes the flight.
struct Equipment {
  ClubDetails club;
  std::string ball_label;
  std::vector<std::string> tags;

  bool operator==(const Equipment&) const = default;
};

/// Tags match as names do, without regard to case or spacing.
bool has_tag(const std::vector<std::string>& tags, std::string_view tag);
/// Adds a tag, trimmed, unless it is empty or there already. Returns false if there is no room for it.
bool add_tag(std::vector<std::string>& tags, std::string_view tag);

/// The club of a bag that has this label, in any case or spacing. Null if there is none, or the label is empty.
const OwnClub* club_labelled(const std::vector<OwnClub>& bag, std::string_view label);
/// The club of this kind that has this label, or else the first of the kind. Null if the bag has none of the kind.
const OwnClub* club_of_kind(const std::vector<OwnClub>& bag, Club kind, std::string_view label = {});

/// Makes a shot's club one of a bag's: the one with its label, or if it has no label, the only one of its kind.
void fit_to_bag(const std::vector<OwnClub>& bag, std::optional<Club>& kind, ClubDetails& details);

}  // namespace loftwire::golf
