#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>

namespace loftwire::protocol::stream {

/// One serialised message, shared by every display that gets it.
struct Message {
  std::shared_ptr<const std::string> text;
  bool droppable = false;

  static Message essential(std::string text) { return {std::make_shared<std::string>(std::move(text)), false}; }
  static Message position(std::string text) { return {std::make_shared<std::string>(std::move(text)), true}; }
};

/// What waits for one display. When it fills, its positions go first, and no more are taken until the display has
/// caught up. If the other messages fill it by themselves it overflows, and the display must be disconnected.
class Outbox {
 public:
  explicit Outbox(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// False on overflow.
  [[nodiscard]] bool push(const Message& message);
  Message pop();

  bool empty() const { return queue_.empty(); }
  std::size_t bytes() const { return bytes_; }
  bool takes_positions() const { return !behind_; }
  std::size_t dropped() const { return dropped_; }

 private:
  void drop_positions();

  std::size_t max_bytes_;
  std::deque<Message> queue_;
  std::size_t bytes_ = 0;
  std::size_t dropped_ = 0;
  bool behind_ = false;
};

}  // namespace loftwire::protocol::stream
