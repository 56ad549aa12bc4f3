#include "server/core/round_commands.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "golf/rule_error.hpp"
#include "server/core/round_planning.hpp"

namespace loftwire::server {
namespace {

/// Begins a command with `begin`, and keeps `noted` in `names` until the command has ended in either way.
template <typename Result, typename Begin>
void noting_while_under_way(std::multiset<std::string>& names, const std::vector<std::string>& noted,
                            const Reply<Result>& reply, Begin begin) {
  names.insert(noted.begin(), noted.end());
  const auto forget = [&names, noted] {
    for (const std::string& name : noted) names.erase(names.find(name));
  };
  const Reply<Result> forgetting{[=](const Result& result) {
                                   forget();
                                   reply.done(result);
                                 },
                                 [=](const Error& error) {
                                   forget();
                                   reply.refuse(error);
                                 }};
  refusing_to(forgetting.refuse, begin)(forgetting);
}

/// A bay's token acts for the group that plays there. The venue's acts for whichever the change concerns.
int acting_group(const Rights& rights, const RoundActivity& round, const golf::RoundChange& change) {
  const std::optional<int> own = rights.bay ? round.group_in(*rights.bay) : std::nullopt;
  if (own) return *own;
  rights.require_control();
  // The same request again could otherwise be taken for another group's.
  for (int group = 0; group < std::ssize(round.bays()); ++group) round.check_revision(change, group);
  return round.group_for(change);
}

/// An earlier customer's card is not the present one's to change. In an event nobody marks their own card, or takes a
/// stroke again for free unless the monitor seems to have misread it.
void require_right_to_change(const Rights& rights, const RoundActivity& round, const golf::RoundChange& change,
                             int group) {
  if (const golf::GroupBay& bay = round.bays().at(group); !bay.present) rights.require_own_time(bay.left);
  if (rights.control || round.round()->state().plan.event == 0) return;
  const auto* stroke = std::get_if<golf::NotAStroke>(&change.what);
  const std::optional<golf::SuspectStroke> suspect = round.status(group).suspect;
  const bool takes_back = stroke != nullptr ? !suspect || suspect->shot_id != stroke->shot_id
                                            : std::holds_alternative<golf::Undo>(change.what);
  if (takes_back || change.action<golf::CorrectScore>() != nullptr || change.action<golf::Withdraw>() != nullptr) {
    throw Error(ErrorKind::forbidden, "in an event, only the venue may undo, correct or withdraw a card");
  }
}

/// The groups that a request to resume is for, by the bay that each is to play in.
std::map<std::string, int> groups_to_resume(const Rights& rights, const RoundActivity& round,
                                            const golf::Resume& wanted) {
  const std::vector<golf::Card>& cards = round.round()->state().now.cards;
  if (wanted.player >= std::ssize(cards)) throw golf::RuleError("there is no such player; they count from 0");
  std::map<std::string, int> groups;
  for (int group = 0; group < std::ssize(round.bays()); ++group) {
    const golf::GroupBay& last = round.bays()[group];
    const bool is_meant =
        (!wanted.player || cards[*wanted.player].golfer.group == group) && (rights.control || rights.bay == last.id);
    const std::string& bay = wanted.bay.empty() ? last.id : wanted.bay;
    if (!last.present && is_meant && (!groups.contains(bay) || bay == last.id)) groups[bay] = group;
  }
  return groups;
}

}  // namespace

golf::RoundChange RoundCommands::with_profile(const Rights& rights, golf::RoundChange change) const {
  if (auto* added = std::get_if<golf::AddPlayer>(std::get_if<golf::RoundAction>(&change.what))) {
    privacy_.require_may_name(rights, added->golfer.name);
    players_.fill_in(added->golfer, change.names_hand);
  }
  return change;
}

void RoundCommands::start(const Rights& rights, const std::string& bay, const golf::RoundRequest& request,
                          const Reply<golf::Bay>& reply) {
  const auto show_bay = [=, this](const RoundView& /*view*/) { reply.done(bays_.at(bay)); };
  start_at(rights, bay, request, {refusing_to(reply.refuse, show_bay), reply.refuse});
}

void RoundCommands::start(const Rights& rights, const golf::RoundRequest& request, const Reply<RoundView>& reply) {
  start_at(rights, "", request, reply);
}

void RoundCommands::start_at(const Rights& rights, const std::string& home, const golf::RoundRequest& request,
                             const Reply<RoundView>& reply) {
  const PlannedRound planned = plan_round(rights, home, request, bays_, players_, privacy_);
  refuse_if_being_changed(request.course);
  RoundQuery query{request.course, planned.plan.event, planned.plan.net};
  std::vector<std::string> entrants;
  for (const golf::Golfer& golfer : planned.plan.players) {
    query.players.push_back(golfer.name);
    if (query.event == 0) continue;
    entrants.push_back(folded_name(golfer.name));
    if (entering_.contains(entrants.back())) throw golf::RuleError(golfer.name + " is entering an event already");
  }
  const auto load_and_start = [=, this](const Reply<RoundView>& noted) {
    const auto begin_on = [=, this](const RoundBasis& basis) {
      pipeline_.run_after_shots(rights, planned.bays, noted.refuse, [=, this] {
        for (const std::string& bay : planned.bays) bays_.at(bay);
        reply_with(*activities_.start_round(planned.bays, round_from(planned.plan, basis)), 0, noted);
      });
    };
    storage_.load_round_basis(query, {refusing_to(noted.refuse, begin_on), noted.refuse});
  };
  noting_while_under_way(courses_starting_, {request.course}, reply, [&](const Reply<RoundView>& noted) {
    noting_while_under_way(entering_, entrants, noted, load_and_start);
  });
}

void RoundCommands::change_in_bay(const Rights& rights, const std::string& bay, const golf::RoundChange& change,
                                  const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  consult_store(activities_.round_in(bay), change, reply.refuse, [=, this](const golf::RoundChange& completed) {
    pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
      const std::shared_ptr<RoundActivity> round = activities_.round_in(bays_.at(bay).id);
      if (!round) throw golf::RuleError("this bay is not playing a round");
      change_in_play(rights, round, completed, round->group_in(bay).value());
      reply_when_saved(storage_, reply, bays_.at(bay));
    });
  });
}

void RoundCommands::consult_store(const std::shared_ptr<RoundActivity>& activity, const golf::RoundChange& change,
                                  const Refuse& refuse, const std::function<void(const golf::RoundChange&)>& then) {
  if (!activity) return then(change);
  const std::shared_ptr<const golf::Round> round = activity->round();
  if (round->state().plan.event != 0 && std::holds_alternative<golf::Resume>(change.what)) {
    const auto check_dates = [=](const SavedRound& saved) {
      saved.event.value().require_open(std::chrono::system_clock::now());
      then(change);
    };
    return storage_.load_round(activity->id().number, {refusing_to(refuse, check_dates), refuse});
  }
  const auto* added = change.action<golf::AddPlayer>();
  if (added == nullptr || added->golfer.handicap || !round->state().plan.net) return then(change);
  golf::Golfer newcomer = added->golfer;
  players_.fill_in(newcomer, change.names_hand);
  const auto give_handicap = [=](const RoundBasis& basis) {
    golf::AddPlayer action{newcomer};
    action.golfer.handicap = handicap_from_cards(newcomer, round->state().plan, basis);
    then({action, change.revision, change.names_hand});
  };
  storage_.load_round_basis({.course = round->course().id(), .net = true, .players = {newcomer.name}},
                            {refusing_to(refuse, give_handicap), refuse});
}

void RoundCommands::change_in_play(const Rights& rights, const std::shared_ptr<RoundActivity>& round,
                                   const golf::RoundChange& change, int group) {
  require_right_to_change(rights, *round, change, group);
  const auto* wanted = std::get_if<golf::Resume>(&change.what);
  if (wanted == nullptr) return round->change(with_profile(rights, change), group);
  round->check_revision(change, group);
  resume(rights, round, *wanted);
}

void RoundCommands::end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
    activities_.end_round(bay);
    reply_when_saved(storage_, reply, bays_.at(bay));
  });
}

// After each wait the round may have ended, been resumed or been changed by another screen. Then this begins again.
void RoundCommands::change(const Rights& rights, int id, const golf::RoundChange& change,
                           const Reply<RoundView>& reply) {
  if (!rights.bay) rights.require_control();
  if (const std::shared_ptr<RoundActivity> round = activities_.round_with_id(id)) {
    const int likely_group = acting_group(rights, *round, change);
    const auto* resume = std::get_if<golf::Resume>(&change.what);
    const std::string bay = resume != nullptr && !resume->bay.empty() ? resume->bay : round->bays()[likely_group].id;
    return consult_store(round, change, reply.refuse, [=, this](const golf::RoundChange& completed) {
      pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
        if (activities_.round_with_id(id) != round) return this->change(rights, id, change, reply);
        const int group = acting_group(rights, *round, change);
        change_in_play(rights, round, completed, group);
        reply_with(*round, group, reply);
      });
    });
  }
  const auto on_loaded = [=, this, version = activities_.ended_rounds_version()](const SavedRound& saved) {
    if (saved.demo) throw Error(ErrorKind::not_found, fmt::format("there is no round {}", id));
    const auto* resume = std::get_if<golf::Resume>(&change.what);
    std::vector<std::string> bays{resume != nullptr ? resume->bay : ""};
    for (const golf::GroupBay& bay : saved.status.bays) bays.push_back(bay.id);
    pipeline_.run_after_shots(rights, bays, reply.refuse, [=, this] {
      if (activities_.round_with_id(id) || activities_.ended_rounds_version() != version) {
        return this->change(rights, id, change, reply);
      }
      change_ended(rights, saved, change, reply);
    });
  };
  storage_.load_round(id, {refusing_to(reply.refuse, on_loaded), reply.refuse});
}

void RoundCommands::change_ended(const Rights& rights, const SavedRound& saved, const golf::RoundChange& change,
                                 const Reply<RoundView>& reply) {
  const std::shared_ptr<RoundActivity> round = activities_.reopen(saved);
  const int group = acting_group(rights, *round, change);
  require_right_to_change(rights, *round, change, group);
  const HistoryReach reach = privacy_.reach_of(rights);
  const auto is_present = [&](const golf::Card& card) {
    return card.golfer.group != group || !card.golfer.is_live() || reach.reaches(card.golfer.name);
  };
  if (!std::ranges::all_of(round->round()->state().now.cards, is_present)) {
    throw Error(ErrorKind::forbidden, "history is private here, and not all of that round's players are in this bay");
  }
  if (const auto* wanted = std::get_if<golf::Resume>(&change.what)) {
    round->check_revision(change, group);
    if (saved.course_deleted || courses_being_changed_.contains(round->round()->course().id())) {
      throw golf::RuleError("this round's course has been deleted or edited, so it cannot be played on");
    }
    if (saved.event) saved.event->require_open(std::chrono::system_clock::now());
    resume(rights, round, *wanted);
  } else {
    activities_.change_ended_round(*round, change, group);
  }
  reply_with(*round, group, reply);
}

void RoundCommands::resume(const Rights& rights, const std::shared_ptr<RoundActivity>& round,
                           const golf::Resume& wanted) {
  const std::map<std::string, int> groups = groups_to_resume(rights, *round, wanted);
  if (groups.empty()) throw golf::RuleError("this round is in play already");
  for (const auto& [bay, group] : groups) {
    rights.require_control_of(bay);
    if (activities_.has_round_under_way(bays_.at(bay).id) || activities_.round_in(bay) == round) {
      throw golf::RuleError(fmt::format("bay {} is playing another round; end that first", bay));
    }
  }
  for (const auto& [bay, group] : groups) activities_.resume_round(round, group, bay);
}

void RoundCommands::reply_with(const RoundActivity& round, int group, const Reply<RoundView>& reply) {
  reply_when_saved(storage_, reply, {round.round(group), round.status(group)});
}

void RoundCommands::refuse_if_being_changed(const std::string& course) const {
  if (!courses_being_changed_.contains(course)) return;
  throw Error(ErrorKind::not_found, fmt::format("the course \"{}\" is being deleted or edited", printable(course)));
}

void RoundCommands::delete_course(const Rights& rights, const std::string& course, const Reply<std::string>& reply) {
  change_course(rights, course, reply, [&](const Reply<std::string>& noted) { storage_.delete_course(course, noted); });
}

void RoundCommands::change_course(const Rights& rights, const std::string& course, const Reply<std::string>& reply,
                                  const std::function<void(const Reply<std::string>&)>& begin) {
  rights.require_control();
  if (activities_.has_round_on(course) || courses_starting_.contains(course)) {
    throw Error(ErrorKind::conflict, "a round is being played on that course; end it first");
  }
  noting_while_under_way(courses_being_changed_, {course}, reply, begin);
}

}  // namespace loftwire::server
