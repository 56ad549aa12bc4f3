#include "golf/player.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/names.hpp"

namespace loftwire::golf {
namespace {

bool could_be_confused(const OwnClub& a, const OwnClub& b) {
  return same_name(a.details.label, b.details.label) && (a.kind == b.kind || !a.details.label.empty());
}

}  // namespace

bool is_stand_in_name(std::string_view name) {
  const std::string folded = folded_name(name);
  return folded.size() == std::string_view("player1").size() && folded >= "player1" && folded <= "player9";
}

void check_bag(const std::vector<OwnClub>& bag) {
  for (auto club = bag.begin(); club != bag.end(); ++club) {
    if (std::none_of(bag.begin(), club, [&](const OwnClub& other) { return could_be_confused(*club, other); }))
      continue;
    if (!club->details.label.empty()) throw InputError("two clubs have the label \"" + club->details.label + '"');
    throw InputError("two clubs of the kind " + std::string(code(club->kind)) + " need labels to tell them apart");
  }
}

void merge_into(Player& kept, const Player& other) {
  if (!kept.hand) kept.hand = other.hand;
  if (kept.tee.empty()) kept.tee = other.tee;
  for (const OwnClub& club : other.bag) {
    const bool known = std::ranges::any_of(kept.bag, [&](const OwnClub& own) { return could_be_confused(club, own); });
    if (!known && kept.bag.size() < max_bag_clubs) kept.bag.push_back(club);
  }
}

}  // namespace loftwire::golf
