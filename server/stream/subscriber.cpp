#include "server/stream/subscriber.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t write_batch_bytes = std::size_t{16} * 1024;

}  // namespace

Subscriber::Subscriber(EventLoop& loop, Connection& connection, Framing framing, const config::StreamSettings& limits)
    : loop_(loop),
      connection_(connection),
      framing_(framing),
      limits_(limits),
      outbox_(max_bytes()),
      stall_(loop, [this] {
        disconnect(fmt::format("it has read nothing for {:g} s (stream.stall_timeout_s)", limits_.stall_timeout_s));
      }) {}

void Subscriber::send(const protocol::stream::Message& message) {
  if (places_.empty()) return enqueue(message);
  if (disconnected_) return;
  if (message.droppable && waiting_bytes_ + message.text->size() > max_bytes() / 2) {
    ++metrics.dropped_positions;
    return;
  }
  if (waiting_bytes_ > max_bytes()) return disconnect_for_overflow();
  waiting_bytes_ += message.text->size();
  places_.back().behind.push_back(message);
}

void Subscriber::release_first_place() {
  for (const protocol::stream::Message& message : places_.front().behind) {
    waiting_bytes_ -= message.text->size();
    enqueue(message);
  }
  places_.pop_front();
  if (close_) flush();
}

void Subscriber::enqueue(const protocol::stream::Message& message) {
  if (disconnected_) return;
  const bool took_positions = takes_positions();
  const std::size_t dropped = outbox_.dropped();
  const bool fits = outbox_.push(message);
  metrics.dropped_positions += static_cast<std::int64_t>(outbox_.dropped() - dropped);
  if (!fits) return disconnect_for_overflow();
  if (took_positions && !takes_positions()) {
    spdlog::warn("display {} is slow, and loses positions until it catches up", connection_.endpoints().text());
  }
  if (stalled_) return;
  if (outbox_.bytes() >= write_batch_bytes / 2) return flush();
  if (std::exchange(flush_posted_, true)) return;
  loop_.post([weak = weak_from_this()] {
    if (const auto self = weak.lock()) {
      self->flush_posted_ = false;
      self->flush();
    }
  });
}

void Subscriber::flush() {
  const bool progressed = !outbox_.empty() && !connection_.busy();
  while (!outbox_.empty() && !connection_.busy()) write_batch();
  if (!connection_.busy()) {
    stall_.set(std::nullopt);
  } else if (progressed || !stalled_) {
    stall_.set(Clock::now() + seconds(limits_.stall_timeout_s));
  }
  stalled_ = connection_.busy();
  if (outbox_.empty() && places_.empty() && close_) std::exchange(close_, nullptr)();
}

/// Small messages are copied into one write. A large one, such as a venue's `hello`, is shared with the connection.
void Subscriber::write_batch() {
  std::string wire;
  while (!outbox_.empty() && wire.size() < write_batch_bytes) {
    protocol::stream::Message message = outbox_.pop();
    framing_.append_head(message.text->size(), wire);
    if (message.text->size() < write_batch_bytes) {
      wire.append(*message.text).append(framing_.tail);
      continue;
    }
    connection_.write(std::exchange(wire, framing_.tail));
    connection_.write_shared(std::move(message.text));
    break;
  }
  connection_.write(wire);
}

void Subscriber::finish(std::function<void()> close) {
  close_ = std::move(close);
  flush();
}

void Subscriber::disconnect_for_overflow() {
  disconnect(fmt::format("it is more than {} KiB behind (stream.max_queue_kb)", limits_.max_queue_kb));
}

void Subscriber::disconnect(const std::string& reason) {
  if (std::exchange(disconnected_, true)) return;
  ++metrics.slow_displays_dropped;
  spdlog::warn("disconnecting display {}: {}", connection_.endpoints().text(), reason);
  connection_.abort("too slow");
}

}  // namespace loftwire::server
