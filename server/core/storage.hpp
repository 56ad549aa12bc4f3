#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "golf/bay.hpp"
#include "golf/corrections.hpp"
#include "golf/drill/drill.hpp"
#include "golf/gained/round_gained.hpp"
#include "golf/game/game_log.hpp"
#include "golf/league/competition.hpp"
#include "golf/record.hpp"
#include "golf/round/round_log.hpp"
#include "golf/scoring/course_rating.hpp"
#include "golf/setup.hpp"
#include "server/core/reply.hpp"

namespace loftwire::server {

/// The end of an activity's list of events, which replaces all that is stored from `first` on.
template <typename Event>
struct EventsFrom {
  std::size_t first = 0;
  std::vector<Event> events;
};

/// A round on its way to or from the store. One that is loaded has all its events.
struct SavedRound {
  golf::RoundStatus status;
  bool demo = false;
  std::shared_ptr<const golf::Round> start;
  EventsFrom<golf::RoundEvent> log;
  std::vector<golf::SetupChanges> choices;  ///< The club, target and aim that each group chose for its next stroke.
  std::shared_ptr<const golf::Round> now;   ///< Set only for saving, so that a list of cards needs no course.
  bool course_deleted = false;              ///< Set only by loading.
  std::optional<golf::Competition> event;   ///< Likewise.
};

/// What the store is asked before a round starts.
struct RoundQuery {
  std::string course;  ///< Empty if the event names it.
  int event = 0;
  bool net = false;
  std::vector<std::string> players;
};

struct RoundBasis {
  std::shared_ptr<const golf::Course> course;
  golf::CourseRating rating;
  std::optional<golf::Competition> event;
  std::map<std::string, double> handicap_indexes;  ///< Of those who have one, if the round is net.
};

/// A game on its way to or from the store. One that is loaded has all its events.
struct SavedGame {
  golf::ActivityTimes times;
  bool taken_down = false;
  std::shared_ptr<const golf::Game> start;
  EventsFrom<golf::GameEvent> log;
  std::map<std::string, golf::SetupChanges> choices;  ///< The target and aim that each bay has chosen.
  std::shared_ptr<const golf::Game> now;              ///< Set only for saving.
  std::vector<std::string> all_bays;                  ///< Set only for saving: every bay that has taken part.
};

/// What the store is asked before a drill starts.
struct DrillQuery {
  golf::DrillKind kind = golf::DrillKind::bag_map;
  std::string player;
  std::string bay;  ///< Someone who gave no name has only what was played here.
};

struct DrillBasis {
  std::map<std::string, golf::DrillBest> bests;  ///< Of its kind, by series.
  golf::PlayedStrokes played;                    ///< Their latest rounds, if the drill is made from those.
};

using golf::DeviceKey;

/// The venue's changes are saved like a bay's, under the one id that no bay can have.
inline const std::string venue_id;

/// What a server takes up when it starts.
struct SavedState {
  std::map<std::string, golf::SetupChanges> setups;  ///< By bay.
  std::vector<SavedRound> rounds;                    ///< Those that have not ended, oldest first.
  std::vector<SavedGame> games;                      ///< Those that have not been taken down, oldest first.
  int last_round_id = 0;
  int last_game_id = 0;
  std::vector<golf::PlayerSummary> players;
  std::map<std::string, golf::Tenancy> tenancies;  ///< By bay.
  std::vector<golf::Drill> drills;                 ///< Those that are in their bays, oldest first.
  int last_drill_id = 0;
};

/// All that the core remembers of the history, read again after that has been changed.
struct HistoryView {
  std::vector<golf::PlayerSummary> players;
  std::map<std::string, std::optional<golf::Result>> last_shots;  ///< By bay.
};

/// The store, as the core sees it. Only the I/O thread calls it, and every callback comes on that thread.
///
/// Saving never waits. All that is saved in one turn of the I/O thread is committed together or not at all, and turns
/// are committed in order. While the store is failing, play goes on, and shots wait in a bounded backlog. The
/// latest state of each activity and setup is then kept apart, and saved after the shots when the store recovers.
class Storage {
 public:
  /// How long `when_saved` waits for a store that is slow. Neither waits for one that has failed.
  enum class Wait { for_commit, briefly };

  virtual ~Storage() = default;

  /// These three read the store on the calling thread, and so are for start-up alone.
  virtual SavedState load_state() = 0;
  virtual std::optional<golf::Result> load_last_shot(const std::string& bay) = 0;
  virtual std::map<DeviceKey, golf::Corrections> load_corrections() = 0;

  /// An id that no shot has had, even before a kill.
  virtual golf::ShotId next_shot_id() = 0;

  /// The record has its outcome.
  virtual void save_shot(golf::Record record) = 0;
  virtual void save_suspicion(golf::ShotId shot, const std::string& reason) = 0;
  /// Keeps a shot out of statistics.
  virtual void save_exclusion(golf::ShotId shot) = 0;
  virtual void save_club_data(golf::ShotId shot, const golf::ClubData& data) = 0;
  virtual void save_setup(const std::string& bay, const golf::SetupChanges& changes) = 0;
  virtual void save_corrections(const DeviceKey& key, const golf::Corrections& corrections) = 0;
  virtual void save_tenancy(const std::string& bay, const golf::Tenancy& tenancy) = 0;
  virtual void save_drill(const golf::Drill& drill) = 0;
  /// Each returns false while the store is failing, and then the same events must be given again next time.
  virtual bool save_round(SavedRound round) = 0;
  virtual bool save_game(SavedGame game) = 0;

  /// Runs `task` once all that has been saved so far is committed, which may be now.
  virtual void when_saved(std::function<void()> task, Wait wait) = 0;
  /// False while the store is well but far behind, and so shots should wait.
  virtual bool has_room() const = 0;
  /// Throws a busy Error while the store cannot be written.
  virtual void refuse_if_failing() const = 0;

  /// These run in order, each after all that has been saved so far. They throw Error if too many wait.
  virtual void load_shot(golf::ShotId id, bool even_if_deleted, Reply<golf::Shot> reply) = 0;
  /// It is refused if one of the players has a card in the event already.
  virtual void load_round_basis(const RoundQuery& query, Reply<RoundBasis> reply) = 0;
  virtual void load_drill_basis(const DrillQuery& query, Reply<DrillBasis> reply) = 0;
  virtual void load_round(int id, Reply<SavedRound> reply) = 0;
  virtual void delete_course(const std::string& id, Reply<std::string> reply) = 0;
  virtual void load_history(std::vector<std::string> bays, Reply<HistoryView> reply) = 0;
  /// Gives all that is stored under one name to another, or erases it if `to` is empty. It leaves the rounds and games
  /// that are in play to the core. The reply is the number of the player's shots.
  virtual void replace_player(const std::string& from, const std::string& to, Reply<std::int64_t> reply) = 0;
};

/// Tells a client that its command is done, once what the command changed is committed.
template <typename Result>
void reply_when_saved(Storage& storage, const Reply<Result>& reply, Result result) {
  storage.when_saved([done = reply.done, result = std::move(result)] { done(result); }, Storage::Wait::for_commit);
}

}  // namespace loftwire::server
