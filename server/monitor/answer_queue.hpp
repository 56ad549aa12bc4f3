#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include "formats/monitor/verdict.hpp"
#include "server/monitor/event_reader.hpp"
#include "server/net/pending_callback.hpp"

namespace loftwire::server {

/// The verdicts that one monitor has yet to be told, in the order of its events. An acknowledgement is held until what
/// it acknowledges is in the store, so that it survives a kill, and later answers wait behind it.
class AnswerQueue {
 public:
  /// Past this many, the monitor is not read. More would let one flood fill larger commits.
  static constexpr std::size_t max_answers = 512;

  struct Answer {
    EventNumber event = 0;
    formats::Verdict verdict;
    bool held = false;
    std::optional<protocol::monitor::PlayedShot> shot;
  };

  /// `on_release` is called when the oldest answer stops being held.
  explicit AnswerQueue(std::function<void()> on_release) : on_release_(std::move(on_release)) { alive_.begin(); }

  /// Every event must be added, in order.
  void add(EventNumber event, const formats::Verdict& verdict) { answers_.push_back({event, verdict}); }
  /// Releases an answer, with its shot if one was played. It may outlive the queue.
  using Release = std::function<void(const std::optional<protocol::monitor::PlayedShot>&)>;
  /// Holds the answer that was added last.
  Release hold_last();
  /// The oldest answer, unless it is held.
  std::optional<Answer> pop();

  bool empty() const { return answers_.empty(); }
  bool full() const { return answers_.size() >= max_answers; }

 private:
  std::function<void()> on_release_;
  std::deque<Answer> answers_;
  PendingCallback alive_;
};

}  // namespace loftwire::server
