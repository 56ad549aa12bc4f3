#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/bench/bench.hpp"
#include "cli/server_client.hpp"
#include "server/platform/child.hpp"

namespace loftwire::cli {

/// `loftwire serve` in another process, on free loopback ports, with a bay for each DeviceID. It stores its shots and
/// writes its log, as it would in use.
class BenchServer {
 public:
  /// Each setting is KEY=VALUE.
  explicit BenchServer(const std::vector<std::string>& settings = {});

  int monitor_port() const { return monitor_port_; }
  int stream_port() const { return stream_port_; }
  int http_port() const { return http_port_; }
  ServerClient client() const { return {"127.0.0.1", http_port_}; }
  const server::platform::Child& process() const { return process_; }

  /// The next shot of a mixed bag, as the monitor of a bay sends it.
  std::string shot_for(std::string_view bay);
  /// Stops the server, and counts the shots in its store.
  double stop_and_count_stored();

 private:
  Scratch folder_;
  server::platform::Child process_;
  int monitor_port_ = 0;
  int stream_port_ = 0;
  int http_port_ = 0;
  MixedBag bag_;
  std::int64_t shot_number_ = 0;
};

/// The parts of `bench venue`. Each drives a rig for about `seconds`.
Figures bench_latency(double seconds);
Figures bench_latency_under_bulk(double seconds);
Figures bench_latency_beside_nets(double seconds);
Figures bench_flood(double seconds);
Figures bench_event(double seconds);
Figures bench_bays(int bays, double seconds);

/// The type of a stream message, which the server writes first.
inline bool is_of_type(std::string_view message, std::string_view type) {
  constexpr std::size_t start = std::string_view(R"({"type":")").size();
  return message.size() > start + type.size() && message.substr(start, type.size()) == type &&
         message[start + type.size()] == '"';
}

std::string subscription_line(std::string_view bay, std::string_view mode);

}  // namespace loftwire::cli
