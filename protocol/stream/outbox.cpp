#include "protocol/stream/outbox.hpp"

namespace loftwire::protocol::stream {

bool Outbox::push(const Message& message) {
  if (!behind_ && bytes_ + message.text->size() > max_bytes_) drop_positions();
  if (behind_ && message.droppable) {
    ++dropped_;
    return true;
  }
  // One message always fits, however large: a venue's `hello` may pass a small limit.
  if (!queue_.empty() && bytes_ + message.text->size() > max_bytes_) return false;
  bytes_ += message.text->size();
  queue_.push_back(message);
  return true;
}

Message Outbox::pop() {
  Message message = std::move(queue_.front());
  queue_.pop_front();
  bytes_ -= message.text->size();
  if (queue_.empty()) behind_ = false;
  return message;
}

void Outbox::drop_positions() {
  dropped_ += std::erase_if(queue_, [](const Message& message) { return message.droppable; });
  bytes_ = 0;
  for (const Message& message : queue_) bytes_ += message.text->size();
  behind_ = !queue_.empty();
}

}  // namespace loftwire::protocol::stream
