#pragma once

#include <memory>
#include <set>
#include <string>

#include "server/core/privacy.hpp"
#include "server/core/rights.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// A round at one moment, as a client is told of it.
struct RoundView {
  std::shared_ptr<const golf::Round> round;
  golf::RoundStatus status;
};

/// What clients may do to rounds and their courses, the same by HTTP and on either stream. Each command checks the
/// client's rights, waits for the shots that its bay has under way, and is done only once it is committed.
class RoundCommands {
 public:
  RoundCommands(Storage& storage, BayRegistry& bays, const PlayerRegistry& players, const Privacy& privacy,
                ActivityRegistry& activities, ShotPipeline& pipeline)
      : storage_(storage),
        bays_(bays),
        players_(players),
        privacy_(privacy),
        activities_(activities),
        pipeline_(pipeline) {}

  /// It ends the bay's round, or takes the bay out of its game.
  void start(const Rights& rights, const std::string& bay, const golf::RoundRequest& request,
             const Reply<golf::Bay>& reply);
  /// The same in the bays that its players name.
  void start(const Rights& rights, const golf::RoundRequest& request, const Reply<RoundView>& reply);
  void change_in_bay(const Rights& rights, const std::string& bay, const golf::RoundChange& change,
                     const Reply<golf::Bay>& reply);
  void end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply);
  /// Changes a round wherever it is: in a bay, or ended and only in the store.
  void change(const Rights& rights, int id, const golf::RoundChange& change, const Reply<RoundView>& reply);

  /// It is refused while a round on the course is in a bay, or about to be. Ended rounds keep their cards.
  void delete_course(const Rights& rights, const std::string& course, const Reply<std::string>& reply);
  /// Likewise for any change that `begin` makes to a course. No round starts on it until that has replied.
  void change_course(const Rights& rights, const std::string& course, const Reply<std::string>& reply,
                     const std::function<void(const Reply<std::string>&)>& begin);

 private:
  void start_at(const Rights& rights, const std::string& home, const golf::RoundRequest& request,
                const Reply<RoundView>& reply);
  /// Checks an event's dates, or finds a newcomer's handicap, if a change to a round in play needs either.
  void consult_store(const std::shared_ptr<RoundActivity>& activity, const golf::RoundChange& change,
                     const Refuse& refuse, const std::function<void(const golf::RoundChange&)>& then);
  void change_in_play(const Rights& rights, const std::shared_ptr<RoundActivity>& round,
                      const golf::RoundChange& change, int group);
  golf::RoundChange with_profile(const Rights& rights, golf::RoundChange change) const;
  void change_ended(const Rights& rights, const SavedRound& saved, const golf::RoundChange& change,
                    const Reply<RoundView>& reply);
  void resume(const Rights& rights, const std::shared_ptr<RoundActivity>& round, const golf::Resume& wanted);
  void refuse_if_being_changed(const std::string& course) const;
  void reply_with(const RoundActivity& round, int group, const Reply<RoundView>& reply);

  Storage& storage_;
  BayRegistry& bays_;
  const PlayerRegistry& players_;
  const Privacy& privacy_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
  std::multiset<std::string> courses_starting_;  ///< One for each round that is waiting to start.
  std::multiset<std::string> courses_being_changed_;
  std::multiset<std::string> entering_;  ///< The folded names of those whose entry in an event is not yet saved.
};

}  // namespace loftwire::server
