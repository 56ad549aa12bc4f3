#include "golf/league/competition.hpp"

#include <set>

#include "base/names.hpp"
#include "base/timestamp.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::golf {

CompetitionStatus Competition::status_at(Time now) const {
  if (cancelled) return CompetitionStatus::cancelled;
  if (now < opens) return CompetitionStatus::upcoming;
  return now < closes ? CompetitionStatus::open : CompetitionStatus::closed;
}

void Competition::require_open(Time now) const {
  switch (status_at(now)) {
    case CompetitionStatus::open: return;
    case CompetitionStatus::upcoming: throw RuleError(name + " opens at " + iso_timestamp(opens));
    case CompetitionStatus::closed: throw RuleError(name + " has closed");
    case CompetitionStatus::cancelled: throw RuleError(name + " was cancelled");
  }
}

RoundPlan Competition::plan_for(std::vector<Golfer> players) const {
  std::set<std::string> names;
  for (Golfer& golfer : players) {
    if (golfer.name.empty() || is_stand_in_name(golfer.name)) throw RuleError("each player in an event needs a name");
    if (!names.insert(folded_name(golfer.name)).second) throw RuleError(golfer.name + " is named twice");
    if (!tee.empty()) golfer.tee = tee;
  }
  RoundPlan entry = plan;
  entry.players = std::move(players);
  entry.event = id;
  return entry;
}

void check_competition(const Competition& competition) {
  if (competition.name.empty()) throw InputError("an event needs a name");
  if (competition.closes <= competition.opens) throw InputError("an event must close after it opens");
  if (competition.plan.practice) throw InputError("practice has no score, and so cannot be an event");
  if (!format_of(competition.plan.format).traits().ranks_a_field) {
    throw InputError(std::string(name(competition.plan.format)) + " is played face to face, and so cannot be an event");
  }
}

}  // namespace loftwire::golf
