#include "golf/swing/full_swing.hpp"

#include <cassert>
#include <cmath>
#include <optional>

namespace loftwire::golf {
namespace {

// It rolls nearly 30 m on a green of ordinary speed. More reaches farther, and makes a short putt harder to meter.
constexpr double longest_putt_mps = 12;

// Each club's place from long to short, in steps of about one iron, as makers' charts match woods and hybrids to irons.
// clang-format off
constexpr std::array<double, club_codes.size() - 1> rungs{
  0, 1, 2, 2.5, 3, 3.7, 4.3,          // DR, W2 to W7
  3.5, 4, 5.3, 6.3, 7.3, 8.3,         // H2 to H7
  3.8, 4.5, 5, 6, 7, 8, 9, 10, 11,    // I1 to I9
  12, 13, 14, 15,                     // PW, GW, SW, LW
};
// clang-format on

double rung_of(Club club) { return rungs.at(static_cast<std::size_t>(club)); }

// The nearest club to a rung. `side` is 1 for a shorter club, -1 for a longer.
std::optional<Club> neighbour(const Bag& bag, double rung, double side) {
  std::optional<Club> nearest;
  for (const auto& entry : bag) {
    const Club club = entry.first;
    if (club == Club::pt || side * (rung_of(club) - rung) <= 0) continue;
    if (!nearest || side * (rung_of(club) - rung_of(*nearest)) < 0) nearest = club;
  }
  return nearest;
}

physics::Launch between(const Bag& bag, Club from, Club to, double rung) {
  const double share = (rung - rung_of(from)) / (rung_of(to) - rung_of(from));
  const physics::Launch& a = bag.at(from);
  const physics::Launch& b = bag.at(to);
  return {.speed_mps = std::lerp(a.speed_mps, b.speed_mps, share),
          .vla_deg = std::lerp(a.vla_deg, b.vla_deg, share),
          .spin_rpm = std::lerp(a.spin_rpm, b.spin_rpm, share)};
}

}  // namespace

physics::Launch full_swing(const Bag& bag, Club club) {
  if (club == Club::pt) return part_swing(bag.at(club), longest_putt_mps);
  if (bag.contains(club)) return bag.at(club);
  const double rung = rung_of(club);
  const std::optional<Club> longer = neighbour(bag, rung, -1);
  const std::optional<Club> shorter = neighbour(bag, rung, 1);
  if (longer && shorter) return between(bag, *longer, *shorter, rung);
  // Past either end of the bag there is no trend to trust.
  assert(longer || shorter);
  return bag.at(longer.value_or(shorter.value_or(club)));
}

Club nearest_own_kind(const std::vector<OwnClub>& own, Club wanted) {
  if (wanted == Club::pt || club_of_kind(own, wanted) != nullptr) return wanted;
  const auto rungs_off = [&](Club club) { return std::abs(rung_of(club) - rung_of(wanted)); };
  std::optional<Club> nearest;
  for (const OwnClub& club : own) {
    // A driver is no stand-in, since it cannot be hit from every lie.
    if (club.kind == Club::pt || club.kind == Club::dr) continue;
    if (!nearest || rungs_off(club.kind) < rungs_off(*nearest)) nearest = club.kind;
  }
  return nearest.value_or(wanted);
}

// With the same loft and angle of attack, the ball's speed and its spin are both in proportion to the club's speed,
// and the launch angle does not change.
physics::Launch part_swing(physics::Launch full, double speed_mps) {
  full.spin_rpm *= speed_mps / full.speed_mps;
  full.speed_mps = speed_mps;
  return full;
}

}  // namespace loftwire::golf
