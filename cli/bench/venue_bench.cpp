#include <fstream>
#include <iostream>
#include <thread>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "cli/bench/bench_server.hpp"
#include "formats/monitor/openconnect_message.hpp"
#include "server/net/event_loop.hpp"
#include "server/platform/process.hpp"
#include "server/store/store.hpp"

namespace loftwire::cli {
namespace {

std::vector<std::string> rig_arguments(const Scratch& folder, std::vector<std::string> settings) {
  std::vector<std::string> arguments{"serve", "--format", "json", "--data-dir", folder.path().string()};
  settings.insert(settings.end(),
                  {"bind=127.0.0.1", "monitor.ports=0", "stream.port=0", "http.port=0", "bays.assign=device"});
  for (const std::string& setting : settings) arguments.insert(arguments.end(), {"--set", setting});
  return arguments;
}

Figures bench_idle(double seconds) {
  const BenchServer rig;
  std::this_thread::sleep_for(std::chrono::milliseconds(200));  // Start-up's last work ends after it says "ready".
  const double cpu_before_s = rig.process().cpu_s();
  std::this_thread::sleep_for(server::seconds(seconds));
  return {{"idle_cpu_pct", "Idle: CPU, % of a core", 100 * (rig.process().cpu_s() - cpu_before_s) / seconds},
          {"idle_memory_mb", "Idle: peak memory, MB", rig.process().peak_memory_mb()}};
}

}  // namespace

BenchServer::BenchServer(const std::vector<std::string>& settings)
    : process_(rig_arguments(folder_, settings), folder_.path() / "log") {
  const std::string ready = process_.read_line();
  if (ready.empty()) {
    std::string reason;
    std::getline(std::ifstream(folder_.path() / "log"), reason);
    throw std::runtime_error("the server did not start: " + reason);
  }
  const Json ports = parse_json(ready);
  monitor_port_ = ports.at("monitor_ports").at(0);
  stream_port_ = ports.at("stream_port");
  http_port_ = ports.at("http_port");
}

std::string BenchServer::shot_for(std::string_view bay) {
  const physics::Launch launch = bag_.next().second;
  const auto tenths = [](double value) { return std::round(10 * value) / 10; };
  return formats::encode_open_connect({.speed_mps = launch.speed_mps,
                                       .vla_deg = tenths(launch.vla_deg),
                                       .hla_deg = tenths(launch.hla_deg),
                                       .spin = {std::round(launch.spin_rpm), tenths(launch.axis_deg)}},
                                      bay, ++shot_number_);
}

double BenchServer::stop_and_count_stored() {
  process_.stop();
  server::Store store({.data_dir = folder_.path().string()});
  return static_cast<double>(store.database().integer("SELECT count(carry_m) FROM shots").value());
}

std::string subscription_line(std::string_view bay, std::string_view mode) {
  return fmt::format(R"({{"type":"subscribe","bays":[{}],"mode":"{}","rate_hz":60}}{})",
                     bay.empty() ? "" : fmt::format("\"{}\"", bay), mode, '\n');
}

Figures bench_venue(const VenueBench& options) {
#ifdef _WIN32
  throw std::runtime_error("`bench venue` needs Linux");
#endif
  server::platform::raise_limits();
  Figures figures;
  const auto add = [&](const Figures& more) { figures.insert(figures.end(), more.begin(), more.end()); };
  for (const std::string& part : options.parts) {
    std::cerr << "Measuring " << part << "...\n";
    if (part == "idle") add(bench_idle(options.seconds / 6));
    if (part == "latency") add(bench_latency(options.seconds / 6));
    if (part == "bulk") add(bench_latency_under_bulk(options.seconds / 6));
    if (part == "nets") add(bench_latency_beside_nets(options.seconds / 6));
    if (part == "flood") add(bench_flood(options.seconds / 6));
    if (part == "event") add(bench_event(options.seconds / 6));
    if (part != "bays") continue;
    for (const int bays : options.bays) add(bench_bays(bays, options.seconds));
  }
  return figures;
}

}  // namespace loftwire::cli
