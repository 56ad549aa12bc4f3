#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/net/event_loop.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// Writes to the store from a thread of its own, in order, with all that waits in one commit.
///
/// A write is *settled* once it is committed. While the store is in trouble, every write counts as settled at once, so
/// that play goes on; they wait in a bounded backlog, and are tried again.
class StoreWriter {
 public:
  using Ticket = std::uint64_t;
  using Status = protocol::stream::StoreStatus;
  using Write = std::function<void(Store&)>;

  /// `store` is the store writer's alone from the first write on. `on_change` hears when trouble starts and ends.
  StoreWriter(EventLoop& loop, Store& store, std::size_t max_backlog, std::function<void(const Status&)> on_change);
  /// Tries once more to commit the backlog.
  ~StoreWriter();

  Ticket write(Write work);
  Ticket latest() const { return issued_; }
  bool settled(Ticket ticket) const { return ticket <= committed_ || !problem_.empty(); }
  /// Runs `task` once that write is settled, which may be now.
  void when_settled(Ticket ticket, std::function<void()> task);

  /// False while the store is well but far behind, and so sources should wait.
  bool has_room() const { return settled(issued_) || issued_ - committed_ < max_backlog_; }
  Status status() const;

 private:
  struct Entry {
    Ticket ticket;
    Write work;
  };

  void run();
  std::string commit(const std::vector<Entry>& batch);
  void on_commit(Ticket through, bool quick);
  void set_problem(std::string problem);
  void release();

  EventLoop& loop_;
  Store& store_;
  std::size_t max_backlog_;
  std::function<void(const Status&)> on_change_;

  // The I/O thread's.
  Ticket issued_ = 0;
  Ticket committed_ = 0;
  std::string problem_;
  std::int64_t lost_ = 0;
  std::multimap<Ticket, std::function<void()>> waiting_;
  Timer overdue_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Entry> backlog_;
  std::size_t in_hand_ = 0;  ///< Taken from the backlog, and not yet committed.
  bool stopping_ = false;
  std::jthread thread_;
};

}  // namespace loftwire::server
