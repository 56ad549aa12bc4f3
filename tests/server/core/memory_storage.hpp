#pragma once

#include <map>
#include <utility>
#include <vector>

#include "server/core/scheduler.hpp"
#include "server/core/storage.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::server {

/// What survives a restart.
struct MemoryDisk {
  std::map<golf::ShotId, golf::Record> shots;
  std::map<std::string, golf::SetupChanges> setups;
  std::map<int, SavedRound> rounds;
  std::map<int, SavedGame> games;
  golf::ShotId last_shot_id = 0;
  std::shared_ptr<const golf::Course> course = golf::small_course::course();
};

/// Storage whose saves reach its disk only when a test commits them.
class MemoryStorage final : public Storage {
 public:
  MemoryStorage(MemoryDisk& disk, Scheduler& scheduler) : disk_(disk), scheduler_(scheduler) {}

  /// Returns false if there was nothing to commit.
  bool commit() {
    const bool any = !writes_.empty();
    for (const auto& write : std::exchange(writes_, {})) write();
    for (const auto& task : std::exchange(waiting_, {})) task();
    return any;
  }

  bool failing = false;  ///< While it is set, saves of rounds and games are not accepted.

  SavedState load_state() override {
    SavedState state{.setups = disk_.setups,
                     .last_round_id = static_cast<int>(disk_.rounds.size()),
                     .last_game_id = static_cast<int>(disk_.games.size())};
    for (const auto& [id, round] : disk_.rounds) {
      if (!round.status.times.ended) state.rounds.push_back(round);
    }
    for (const auto& [id, game] : disk_.games) {
      if (!game.taken_down) state.games.push_back(game);
    }
    return state;
  }
  std::optional<golf::Result> load_last_shot(const std::string& /*bay*/) override { return std::nullopt; }
  std::map<DeviceKey, golf::Corrections> load_corrections() override { return {}; }
  golf::ShotId next_shot_id() override { return ++disk_.last_shot_id; }

  void save_shot(golf::Record record) override {
    writes_.emplace_back([this, record] { disk_.shots[record.shot.id] = record; });
  }
  void save_suspicion(golf::ShotId shot, const std::string& reason) override {
    writes_.emplace_back([this, shot, reason] { disk_.shots.at(shot).shot.suspicion = reason; });
  }
  void save_exclusion(golf::ShotId shot) override {
    writes_.emplace_back([this, shot] { disk_.shots.at(shot).excluded = true; });
  }
  void save_drill(const golf::Drill& /*drill*/) override {}
  void save_club_data(golf::ShotId shot, const golf::ClubData& data) override {
    writes_.emplace_back([this, shot, data] { disk_.shots.at(shot).shot.strike.club_data = data; });
  }
  void save_setup(const std::string& bay, const golf::SetupChanges& changes) override {
    writes_.emplace_back([this, bay, changes] { disk_.setups[bay] = changes; });
  }
  void save_corrections(const DeviceKey& /*key*/, const golf::Corrections& /*corrections*/) override {}
  void save_tenancy(const std::string& /*bay*/, const golf::Tenancy& /*tenancy*/) override {}
  bool save_round(SavedRound round) override { return save_activity(disk_.rounds, round.status.id, round); }
  bool save_game(SavedGame game) override { return save_activity(disk_.games, game.start->id(), game); }

  void when_saved(std::function<void()> task, Wait /*wait*/) override {
    if (writes_.empty()) return task();
    waiting_.push_back(std::move(task));
  }
  bool has_room() const override { return true; }
  void refuse_if_failing() const override {}

  void load_shot(golf::ShotId id, bool /*even_if_deleted*/, Reply<golf::Shot> reply) override {
    answer(reply, [this, id] { return disk_.shots.at(id).shot; });
  }
  void load_round_basis(const RoundQuery& /*query*/, Reply<RoundBasis> reply) override {
    answer(reply, [this] { return RoundBasis{disk_.course, golf::rating_from_length(disk_.course->plan())}; });
  }
  void load_drill_basis(const DrillQuery& /*query*/, Reply<DrillBasis> reply) override {
    answer(reply, [] { return DrillBasis{}; });
  }
  void load_round(int id, Reply<SavedRound> reply) override {
    answer(reply, [this, id] { return disk_.rounds.at(id); });
  }
  void delete_course(const std::string& id, Reply<std::string> reply) override {
    answer(reply, [id] { return id; });
  }
  void load_history(std::vector<std::string> /*bays*/, Reply<HistoryView> reply) override {
    answer(reply, [] { return HistoryView{}; });
  }
  void replace_player(const std::string& from, const std::string& to, Reply<std::int64_t> reply) override {
    answer(reply, [=, this] {
      std::int64_t count = 0;
      for (auto& [id, record] : disk_.shots) {
        if (record.shot.player != from) continue;
        record.shot.player = to;
        ++count;
      }
      return count;
    });
  }

 private:
  template <typename Saved>
  bool save_activity(std::map<int, Saved>& table, int id, const Saved& saved) {
    if (failing) return false;
    writes_.emplace_back([&table, id, saved] {
      auto events = table[id].log.events;
      events.resize(saved.log.first);
      events.insert(events.end(), saved.log.events.begin(), saved.log.events.end());
      table[id] = saved;
      table[id].log = {0, std::move(events)};
    });
    return true;
  }

  template <typename Result, typename Read>
  void answer(const Reply<Result>& reply, Read read) {
    when_saved([this, reply, read] { scheduler_.post([reply, result = read()] { reply.done(result); }); },
               Wait::for_commit);
  }

  MemoryDisk& disk_;
  Scheduler& scheduler_;
  std::vector<std::function<void()>> writes_;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace loftwire::server
