#pragma once

#include "server/core/storage.hpp"
#include "server/store/course_library.hpp"
#include "server/store/shot_ids.hpp"
#include "server/store/store_jobs.hpp"

namespace loftwire::server {

/// Throws an Error if there is no such shot, or if it is damaged.
golf::Record stored_shot(Store& store, golf::ShotId id, bool even_if_deleted = false, Ground ground = Ground::loaded);

/// The core's storage, in the SQLite store of the data folder.
class SqliteStorage final : public Storage {
 public:
  /// `store` is the connection that `writer` writes to. It is read here only before the I/O thread runs.
  SqliteStorage(const config::Settings& settings, Store& store, ShotIds& ids, CourseLibrary& courses,
                StoreWriter& writer, StoreJobs& jobs);

  SavedState load_state() override;
  std::optional<golf::Result> load_last_shot(const std::string& bay) override;
  std::map<DeviceKey, golf::Corrections> load_corrections() override;

  golf::ShotId next_shot_id() override { return ids_.next(); }

  void save_shot(golf::Record record) override;
  void save_suspicion(golf::ShotId shot, const std::string& reason) override;
  void save_exclusion(golf::ShotId shot) override;
  void save_drill(const golf::Drill& drill) override;
  void save_club_data(golf::ShotId shot, const golf::ClubData& data) override;
  void save_setup(const std::string& bay, const golf::SetupChanges& changes) override;
  void save_corrections(const DeviceKey& key, const golf::Corrections& corrections) override;
  void save_tenancy(const std::string& bay, const golf::Tenancy& tenancy) override;
  bool save_round(SavedRound round) override;
  bool save_game(SavedGame game) override;

  void when_saved(std::function<void()> task, Wait wait) override { writer_.when_saved(std::move(task), wait); }
  bool has_room() const override { return writer_.has_room(); }
  void refuse_if_failing() const override;

  void load_shot(golf::ShotId id, bool even_if_deleted, Reply<golf::Shot> reply) override;
  void load_round_basis(const RoundQuery& query, Reply<RoundBasis> reply) override;
  void load_drill_basis(const DrillQuery& query, Reply<DrillBasis> reply) override;
  void load_round(int id, Reply<SavedRound> reply) override;
  void delete_course(const std::string& id, Reply<std::string> reply) override;
  void load_history(std::vector<std::string> bays, Reply<HistoryView> reply) override;
  void replace_player(const std::string& from, const std::string& to, Reply<std::int64_t> reply) override;

 private:
  void reclaim_space_of_killed_import();
  template <typename Result, typename Job>
  void answer_from_store(Reply<Result> reply, Job job, StoreJobs::Lane lane = StoreJobs::Lane::play);

  const config::Settings& settings_;
  Store& store_;
  ShotIds& ids_;
  CourseLibrary& courses_;
  StoreWriter& writer_;
  StoreJobs& jobs_;
};

}  // namespace loftwire::server
