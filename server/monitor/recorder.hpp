#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "formats/monitor/recording.hpp"
#include "server/core/worker_pool.hpp"
#include "server/net/event_loop.hpp"
#include "server/platform/files.hpp"

namespace loftwire::server {

/// Writes monitors' traffic to a file, from a thread of its own. It stops, and says so, rather than leave a gap.
class TrafficRecorder {
 public:
  /// With no path it records nothing. Throws std::runtime_error if the file exists, or cannot be made.
  explicit TrafficRecorder(const std::string& path);
  /// Writes all that waits.
  ~TrafficRecorder();

  void add(int connection, formats::RecordedTraffic::Event event, std::string_view bytes, int port = 0,
           std::string_view protocol = {});

 private:
  void write(std::string line);
  void stop(std::string_view why);

  platform::File file_{nullptr, std::fclose};
  std::optional<Clock::time_point> start_;
  std::size_t bytes_ = 0;
  std::atomic<std::size_t> bytes_waiting_ = 0;
  std::atomic<bool> stopped_ = false;
  std::optional<WorkerPool> writer_;
};

}  // namespace loftwire::server
