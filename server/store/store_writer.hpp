#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "protocol/stream/status_messages.hpp"
#include "server/core/scheduler.hpp"
#include "server/core/storage.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// Writes to the store from a thread of its own, in order, with all that waits in one commit. The writes of one turn of
/// the I/O thread are never split between commits.
///
/// While the store is in trouble, writes wait in a bounded backlog and are tried again, and play goes on. A write that
/// can never succeed is logged and counted as lost, so that it does not hold up those behind it.
class StoreWriter {
 public:
  using Status = protocol::stream::StoreStatus;
  using Write = Store::Write;

  /// `store` is the writer's alone once the I/O thread runs. `on_change` hears when trouble starts and ends.
  StoreWriter(Scheduler& scheduler, Store& store, const config::StoreSettings& settings,
              std::function<void(const Status&)> on_change);
  ~StoreWriter() { close(); }

  /// It is lost if the store has failed and the backlog is full.
  void write(Write work);
  /// For the whole state of something, such as a round, which `key` names. While the store is failing, only the latest
  /// write for each key is kept, until the store recovers. It then returns false, so the next must be as complete.
  bool write_state(const std::string& key, Write work);
  /// Runs `task` once the writes so far are committed or the store has failed, which may be now.
  void when_saved(std::function<void()> task, Storage::Wait wait);
  /// False while the store is working but far behind.
  bool has_room() const { return has_failed() || issued_ - committed_ < max_backlog_; }
  bool has_failed() const { return health_ == Health::failed; }
  Status status() const;

  /// Tries once more to commit the backlog, and returns how many writes could not be. Nothing may be written after.
  std::size_t close();

 private:
  /// Writes are numbered from 1.
  using Number = std::uint64_t;
  enum class Health { well, slow, failed };
  using Turn = std::vector<Write>;
  using Waiting = std::deque<std::pair<Number, std::function<void()>>>;

  void enqueue(Write work);
  void enqueue_deferred();
  void end_turn();
  void run();
  std::optional<std::string> commit(const std::vector<Write>& batch);
  void on_commit(std::size_t count, bool quick);
  void set_health(Health health, std::string problem = {});
  bool wait_is_over(Number write, Storage::Wait wait) const;
  void run_waiting_tasks();

  Scheduler& scheduler_;
  Store& store_;
  std::size_t max_backlog_;
  Clock::duration commit_limit_;
  std::function<void(const Status&)> on_change_;

  // Only the I/O thread uses these.
  Turn this_turn_;
  Number issued_ = 0;
  Number committed_ = 0;
  std::string problem_;
  Health health_ = Health::well;
  std::map<std::string, Write> deferred_;  ///< The latest states that came while the store was failing.
  std::int64_t lost_ = 0;
  std::map<Storage::Wait, Waiting> waiting_;
  std::unique_ptr<Alarm> overdue_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Turn> backlog_;
  bool stopping_ = false;
  std::size_t abandoned_ = 0;
  std::jthread thread_;
};

}  // namespace loftwire::server
