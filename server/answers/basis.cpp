#include "server/answers/basis.hpp"

#include "base/names.hpp"
#include "config/shipped.hpp"

namespace loftwire::server {
namespace {

/// The club of a repertoire that is meant: by default the first of its kind in the player's bag, or the most used.
void keep_only(analysis::Repertoire& repertoire, const AskedClub& asked, const std::vector<golf::OwnClub>& own_bag) {
  const golf::OwnClub* first = golf::club_of_kind(own_bag, asked.kind);
  const std::optional<std::string> label = asked.label || first == nullptr ? asked.label : first->details.label;
  std::erase_if(repertoire, [&](const analysis::ClubHabit& habit) {
    return habit.club.kind != asked.kind || (label && !same_name(habit.club.label, *label));
  });
  if (repertoire.empty())
    throw InputError("club_label: the player has no such club in their bag, and too few shots with one");
  repertoire.resize(1);
}

protocol::Basis read_basis(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen,
                           const std::optional<AskedClub>& only, bool for_advice) {
  const golf::Sport sport = golf::sport_of(*setup.conditions.ball);
  Filter filter = chosen.filter;
  filter.player = setup.player;
  filter.sport = sport;
  std::vector<analysis::StatShot> shots = store.stat_shots(filter).shots;
  std::vector<analysis::StatShot> parts;
  const auto is_part_swing = [](const analysis::StatShot& shot) {
    return shot.swing != golf::SwingLength::full &&
           !shot.uncounted_kinds[static_cast<std::size_t>(analysis::Uncounted::tests)];
  };
  if (for_advice) std::ranges::copy_if(shots, std::back_inserter(parts), is_part_swing);
  const analysis::Counting counting = analysis::keep_counted(shots, rule_for(filter, chosen.rule));

  const std::optional<golf::PlayerSummary> known = store.players().find(setup.player);
  const std::vector<golf::OwnClub> own_bag =
      known && sport == golf::Sport::golf ? known->player.bag : std::vector<golf::OwnClub>();
  const golf::Bag& preset = config::bag_for(setup.bag, *setup.conditions.ball);
  std::vector<golf::OwnClub> wanted = own_bag;
  if (only && golf::club_of_kind(own_bag, only->kind) == nullptr) wanted.push_back({only->kind});
  analysis::Repertoire repertoire = analysis::repertoire_of(shots, preset, wanted, setup.conditions.ball);
  if (only) keep_only(repertoire, *only, own_bag);
  if (for_advice) {
    std::erase_if(repertoire, [](const analysis::ClubHabit& habit) { return !habit.carried; });
    analysis::add_part_swings(repertoire, parts);
  }
  return {known ? known->player.name : setup.player, setup.bag, std::move(repertoire), sport, counting};
}

}  // namespace

protocol::Basis basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen,
                         const std::optional<AskedClub>& only) {
  return read_basis(store, setup, chosen, only, /*for_advice=*/false);
}

protocol::Basis carried_basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen) {
  return read_basis(store, setup, chosen, std::nullopt, /*for_advice=*/true);
}

}  // namespace loftwire::server
