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

}  // namespace

protocol::Basis basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen,
                         const std::optional<AskedClub>& only) {
  const golf::Sport sport = golf::sport_of(*setup.conditions.ball);
  Filter filter = chosen.filter;
  filter.player = setup.player;
  filter.sport = sport;
  std::vector<analysis::StatShot> shots = store.stat_shots(filter).shots;
  const analysis::Counting counting = analysis::keep_counted(shots, rule_for(filter, chosen.rule));

  const std::optional<golf::PlayerSummary> known = store.players().find(setup.player);
  const std::vector<golf::OwnClub> own_bag =
      known && sport == golf::Sport::golf ? known->player.bag : std::vector<golf::OwnClub>();
  const golf::Bag& preset = config::bag_for(setup.bag, *setup.conditions.ball);
  std::vector<golf::OwnClub> wanted = own_bag;
  if (only && golf::club_of_kind(own_bag, only->kind) == nullptr) wanted.push_back({only->kind});
  analysis::Repertoire repertoire = analysis::repertoire_of(shots, preset, wanted, setup.conditions.ball);
  if (only) keep_only(repertoire, *only, own_bag);
  return {known ? known->player.name : setup.player, setup.bag, std::move(repertoire), sport, counting};
}

protocol::Basis carried_basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen) {
  protocol::Basis basis = basis_of(store, setup, chosen);
  std::erase_if(basis.repertoire, [](const analysis::ClubHabit& habit) { return !habit.carried; });
  return basis;
}

}  // namespace loftwire::server
