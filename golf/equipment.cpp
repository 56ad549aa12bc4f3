#include "golf/equipment.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "base/text.hpp"

namespace loftwire::golf {

bool has_tag(const std::vector<std::string>& tags, std::string_view tag) {
  return std::ranges::any_of(tags, [&](const std::string& each) { return same_name(each, tag); });
}

bool add_tag(std::vector<std::string>& tags, std::string_view tag) {
  if (folded_name(tag).empty() || has_tag(tags, tag)) return true;
  if (tags.size() == max_tags) return false;
  tags.emplace_back(trimmed(tag));
  return true;
}

const OwnClub* club_labelled(const std::vector<OwnClub>& bag, std::string_view label) {
  const auto found =
      std::ranges::find_if(bag, [&](const OwnClub& club) { return same_name(club.details.label, label); });
  return label.empty() || found == bag.end() ? nullptr : &*found;
}

const OwnClub* club_of_kind(const std::vector<OwnClub>& bag, Club kind, std::string_view label) {
  const OwnClub* first = nullptr;
  for (const OwnClub& club : bag) {
    if (club.kind != kind) continue;
    if (same_name(club.details.label, label)) return &club;
    if (first == nullptr) first = &club;
  }
  return first;
}

void fit_to_bag(const std::vector<OwnClub>& bag, std::optional<Club>& kind, ClubDetails& details) {
  const OwnClub* own = club_labelled(bag, details.label);
  if (kind && details == ClubDetails{} && std::ranges::count(bag, *kind, &OwnClub::kind) == 1)
    own = club_of_kind(bag, *kind);
  if (own == nullptr) return;
  kind = own->kind;
  details = own->details;
}

}  // namespace loftwire::golf
