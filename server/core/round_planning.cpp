#include "server/core/round_planning.hpp"

#include <algorithm>

#include "golf/rule_error.hpp"
#include "golf/scoring/handicap.hpp"

namespace loftwire::server {
namespace {

/// The bay of the players who name none.
std::string usual_bay(const Rights& rights, const golf::RoundRequest& request, const BayRegistry& bays) {
  const auto named = std::ranges::find_if(request.bays, [](const std::string& bay) { return !bay.empty(); });
  if (named != request.bays.end()) return *named;
  if (rights.bay) return *rights.bay;
  if (bays.all().size() != 1) throw InputError("give a player a bay, since this server has not just one");
  return bays.all().front()->id;
}

}  // namespace

PlannedRound plan_round(const Rights& rights, const std::string& home, const golf::RoundRequest& request,
                        const BayRegistry& bays, const PlayerRegistry& players, const Privacy& privacy) {
  const std::string usual = home.empty() ? usual_bay(rights, request, bays) : home;
  rights.require_control_of(usual);
  const golf::BaySetup own = bays.own_setup(usual);
  PlannedRound planned{with_luck_drawn(request), {usual}};
  golf::RoundPlan& plan = planned.plan;
  if (!request.names_players) plan.players = {{own.player, own.hand}};
  if (!request.names_footgolf) plan.footgolf = golf::traits_of(*own.conditions.ball).plays_footgolf;
  for (std::size_t place = 0; place < plan.players.size(); ++place) {
    golf::Golfer& golfer = plan.players[place];
    if (!golfer.is_live()) continue;
    const std::string& bay = place < request.bays.size() && !request.bays[place].empty() ? request.bays[place] : usual;
    rights.require_control_of(bay);
    privacy.require_may_name(rights, golfer.name);
    if (golfer.handicap && plan.event != 0 && !rights.control) {
      throw Error(ErrorKind::forbidden, "in an event, only the venue may set a handicap");
    }
    players.fill_in(golfer, place >= request.names_hands.size() || request.names_hands[place]);
    golfer.group = static_cast<int>(std::ranges::find(planned.bays, bay) - planned.bays.begin());
    if (golfer.group == std::ssize(planned.bays)) planned.bays.push_back(bays.at(bay).id);
  }
  if (planned.bays.size() > 1 || !request.conditions.empty())
    plan.conditions = request.conditions.applied_to(own).conditions;
  return planned;
}

std::optional<int> handicap_from_cards(const golf::Golfer& golfer, const golf::RoundPlan& plan,
                                       const RoundBasis& basis) {
  const auto index = basis.handicap_indexes.find(golfer.name);
  if (index == basis.handicap_indexes.end()) return std::nullopt;
  return course_handicap(index->second, rating_of(basis.rating, golfer.tee, plan.holes));
}

golf::Round round_from(golf::RoundPlan plan, const RoundBasis& basis) {
  if (basis.event) {
    basis.event->require_open(std::chrono::system_clock::now());
    plan = basis.event->plan_for(std::move(plan.players));
  }
  spell_out_holes(plan, basis.rating);
  for (golf::Golfer& golfer : plan.players) {
    if (!golfer.handicap && golfer.is_live()) golfer.handicap = handicap_from_cards(golfer, plan, basis);
  }
  return {basis.course, std::move(plan)};
}

}  // namespace loftwire::server
