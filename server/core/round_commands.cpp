#include "server/core/round_commands.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "golf/round/luck.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::server {
namespace {

/// Begins a command with `begin`, and keeps `name` in `names` until the command has ended in either way.
template <typename Result, typename Begin>
void noting_while_under_way(std::multiset<std::string>& names, const std::string& name, const Reply<Result>& reply,
                            Begin begin) {
  const auto forget = [&names, place = names.insert(name)] { names.erase(place); };
  const Reply<Result> noted{[=](const Result& result) {
                              forget();
                              reply.done(result);
                            },
                            [=](const Error& error) {
                              forget();
                              reply.refuse(error);
                            }};
  refusing_to(noted.refuse, begin)(noted);
}

}  // namespace

golf::RoundPlan RoundCommands::plan_of(const Rights& rights, const std::string& bay,
                                       const golf::RoundRequest& request) const {
  const golf::BaySetup own = bays_.own_setup(bay);
  golf::RoundPlan plan = request.plan;
  if (!request.names_players) plan.players = {{own.player, own.hand}};
  if (!request.names_seed) plan.seed = static_cast<int>(std::random_device()() % 1'000'000);
  if (request.draws_pin_set) plan.pin_set = golf::drawn_pin_set(plan.seed);
  if (!request.names_footgolf) plan.footgolf = golf::traits_of(*own.conditions.ball).plays_footgolf;
  for (std::size_t place = 0; place < plan.players.size(); ++place) {
    privacy_.require_may_name(rights, plan.players[place].name);
    players_.fill_in(plan.players[place], place >= request.names_hands.size() || request.names_hands[place]);
  }
  return plan;
}

golf::RoundChange RoundCommands::with_profile(const Rights& rights, golf::RoundChange change) const {
  if (auto* added = std::get_if<golf::AddPlayer>(std::get_if<golf::RoundAction>(&change.what))) {
    privacy_.require_may_name(rights, added->golfer.name);
    players_.fill_in(added->golfer, change.names_hand);
  }
  return change;
}

void RoundCommands::start(const Rights& rights, const std::string& bay, const golf::RoundRequest& request,
                          const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  const golf::RoundPlan plan = plan_of(rights, bay, request);
  refuse_if_being_changed(request.course);
  noting_while_under_way(courses_starting_, request.course, reply, [&](const Reply<golf::Bay>& noted) {
    const auto begin_on = [=, this](const std::shared_ptr<const golf::Course>& course) {
      pipeline_.run_between_shots(bay, refusing_to(noted.refuse, [=, this] {
                                    activities_.start_round(bays_.at(bay).id, golf::Round(course, plan));
                                    reply_when_saved(storage_, noted, bays_.at(bay));
                                  }));
    };
    storage_.load_course(request.course, {refusing_to(noted.refuse, begin_on), noted.refuse});
  });
}

void RoundCommands::change_in_bay(const Rights& rights, const std::string& bay, const golf::RoundChange& change,
                                  const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  pipeline_.run_between_shots(bay, refusing_to(reply.refuse, [=, this] {
                                const std::shared_ptr<RoundActivity> round = activities_.round_in(bays_.at(bay).id);
                                if (!round) throw golf::RuleError("this bay is not playing a round");
                                round->change(with_profile(rights, change));
                                reply_when_saved(storage_, reply, bays_.at(bay));
                              }));
}

void RoundCommands::end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  pipeline_.run_between_shots(bay, refusing_to(reply.refuse, [=, this] {
                                activities_.end_round(bay);
                                reply_when_saved(storage_, reply, bays_.at(bay));
                              }));
}

// After each wait the round may have ended, been resumed or been changed by another screen. Then this begins again.
void RoundCommands::change(const Rights& rights, int id, const golf::RoundChange& change,
                           const Reply<RoundView>& reply) {
  if (!rights.bay) rights.require_control();
  if (const std::shared_ptr<RoundActivity> round = activities_.round_with_id(id)) {
    rights.require_control_of(round->bay());
    return pipeline_.run_between_shots(round->bay(), refusing_to(reply.refuse, [=, this] {
                                         if (activities_.round_with_id(id) != round)
                                           return this->change(rights, id, change, reply);
                                         round->change(with_profile(rights, change));
                                         reply_with(*round, reply);
                                       }));
  }
  const auto on_loaded = [=, this, version = activities_.ended_rounds_version()](const SavedRound& saved) {
    if (saved.demo) throw Error(ErrorKind::not_found, fmt::format("there is no round {}", id));
    const auto* resume = std::get_if<golf::Resume>(&change.what);
    pipeline_.run_after_shots({saved.status.bay, resume != nullptr ? resume->bay : ""},
                              refusing_to(reply.refuse, [=, this] {
                                if (activities_.round_with_id(id) || activities_.ended_rounds_version() != version) {
                                  return this->change(rights, id, change, reply);
                                }
                                change_ended(rights, saved, change, reply);
                              }));
  };
  storage_.load_round(id, {refusing_to(reply.refuse, on_loaded), reply.refuse});
}

void RoundCommands::change_ended(const Rights& rights, const SavedRound& saved, const golf::RoundChange& change,
                                 const Reply<RoundView>& reply) {
  rights.require_control_of(saved.status.bay);
  const std::shared_ptr<RoundActivity> round = activities_.reopen(saved);
  const HistoryReach reach = privacy_.reach_of(rights);
  const auto is_present = [&reach](const golf::Card& card) { return reach.reaches(card.golfer.name); };
  if (!std::ranges::all_of(round->round()->state().now.cards, is_present)) {
    throw Error(ErrorKind::forbidden, "history is private here, and not all of that round's players are in this bay");
  }
  if (const auto* wanted = std::get_if<golf::Resume>(&change.what)) {
    round->check_revision(change);
    if (saved.course_deleted || courses_being_changed_.contains(round->round()->course().id())) {
      throw golf::RuleError("this round's course has been deleted or edited, so it cannot be played on");
    }
    resume(rights, round, wanted->bay);
  } else {
    activities_.change_ended_round(*round, change);
  }
  reply_with(*round, reply);
}

void RoundCommands::resume(const Rights& rights, const std::shared_ptr<RoundActivity>& round, std::string bay) {
  if (bay.empty()) bay = round->bay();
  rights.require_control_of(bay);
  if (activities_.has_round_under_way(bays_.at(bay).id)) {
    throw golf::RuleError(fmt::format("bay {} is playing another round; end that first", bay));
  }
  activities_.resume_round(bay, round);
}

void RoundCommands::reply_with(const RoundActivity& round, const Reply<RoundView>& reply) {
  reply_when_saved(storage_, reply, {round.round(), round.status()});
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
  noting_while_under_way(courses_being_changed_, course, reply, begin);
}

}  // namespace loftwire::server
