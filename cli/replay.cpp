#include "cli/replay.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/client_socket.hpp"
#include "config/file.hpp"
#include "formats/monitor/json_framer.hpp"
#include "formats/monitor/recording.hpp"
#include "server/net/event_loop.hpp"

namespace loftwire::cli {
namespace {

using formats::RecordedTraffic;
using Steady = std::chrono::steady_clock;

std::vector<RecordedTraffic> load_recording(const std::string& file) {
  std::string text = config::read_file(file, formats::max_recording_bytes);
  return within(printable(file), [&] { return formats::read_recording(std::move(text)); });
}

std::vector<int> ports_for(const RecordedTraffic& event, const ReplayPlan& plan) {
  if (!event.protocol.empty()) return {plan.port_of_protocol(event.protocol).value_or(event.port)};
  std::vector<int> ports = plan.ports;
  std::stable_partition(ports.begin(), ports.end(), [&](int port) { return port == event.port; });
  return ports;
}

/// One recorded connection, played again. The server may close it, as it did then.
class Replayed {
 public:
  Replayed(const ReplayPlan& plan, const RecordedTraffic& first, const std::function<void(std::string_view)>& on_reply)
      : socket_(plan.host, ports_for(first, plan)), on_reply_(on_reply) {}

  void send(std::string_view bytes) {
    unless_closed([&] { socket_.write(bytes); });
  }

  void take_replies() {
    unless_closed([&] {
      while (socket_.has_input()) show(socket_.read());
    });
  }

  void finish() {
    constexpr std::size_t max_reply_bytes = std::size_t{64} * 1024 * 1024;
    unless_closed([&] {
      socket_.end_output();
      show(socket_.read_to_end(Steady::now() + std::chrono::seconds(10), max_reply_bytes));
    });
  }

 private:
  template <typename Work>
  void unless_closed(Work work) {
    try {
      if (!closed_) work();
    } catch (const std::runtime_error& error) {
      closed_ = true;
      std::cerr << error.what() << '\n';
    }
  }

  void show(std::string_view bytes) {
    framer_.feed(bytes);
    while (const auto frame = framer_.next()) on_reply_(frame->bytes);
  }

  ClientSocket socket_;
  const std::function<void(std::string_view)>& on_reply_;
  formats::JsonFramer framer_;
  bool closed_ = false;
};

}  // namespace

void replay_recording(const ReplayPlan& plan, const std::function<void(std::string_view)>& on_reply) {
  const std::vector<RecordedTraffic> events = load_recording(plan.file);
  std::map<int, Replayed> connections;
  const Steady::time_point start = Steady::now();
  for (const RecordedTraffic& event : events) {
    if (event.event == RecordedTraffic::Event::reply) continue;
    const Steady::time_point due = start + server::seconds(plan.pace > 0 ? event.t / plan.pace : 0);
    for (bool waiting = true; waiting;) {
      for (auto& entry : connections) entry.second.take_replies();
      waiting = Steady::now() < due;
      if (waiting) std::this_thread::sleep_until(std::min(due, Steady::now() + std::chrono::milliseconds(20)));
    }
    Replayed& connection = connections.try_emplace(event.connection, plan, event, on_reply).first->second;
    if (event.event == RecordedTraffic::Event::sent) connection.send(event.bytes);
    if (event.event != RecordedTraffic::Event::close) continue;
    connection.finish();
    connections.erase(event.connection);
  }
  for (auto& entry : connections) entry.second.finish();
}

}  // namespace loftwire::cli
