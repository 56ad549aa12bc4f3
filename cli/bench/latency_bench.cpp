#include <thread>

#include <fmt/core.h>

#include "cli/bench/bench_server.hpp"
#include "cli/bench/probe.hpp"
#include "formats/monitor/openconnect_message.hpp"

namespace loftwire::cli {
namespace {

/// Before each measurement, so that the echo and the server are both woken from sleep.
constexpr std::chrono::milliseconds settling_time{1};

void echo_one_client(asio::ip::tcp::acceptor& listener) {
  asio::ip::tcp::socket client = listener.accept();
  client.set_option(asio::ip::tcp::no_delay(true));
  std::array<char, 4096> bytes{};
  for (std::error_code error; !error;) {
    const std::size_t size = client.read_some(asio::buffer(bytes), error);
    if (!error) asio::write(client, asio::buffer(bytes, size), error);
  }
}

/// Microseconds from just before the write to the read that brings what is wanted.
double time_answer(Probe& from, std::string_view bytes, Probe& to,
                   const std::function<bool(std::string_view)>& wanted) {
  std::this_thread::sleep_for(settling_time);
  const auto start = server::Clock::now();
  from.send(bytes);
  to.wait_for(wanted);
  return std::chrono::duration<double, std::micro>(to.heard() - start).count();
}

/// To the first `position` of a live display, or the `path` of one that takes paths.
double time_shot(asio::io_context& io, const BenchServer& rig, Probe& monitor, const std::string& shot,
                 std::string_view first) {
  // A new display each time, so that no earlier shot is still playing.
  Probe display(io, rig.stream_port());
  display.send(subscription_line("1", first == "path" ? "path" : "live"));
  display.wait_for([](auto message) { return is_of_type(message, "subscribed"); });
  const double taken_us = time_answer(monitor, shot, display, [&](auto line) { return is_of_type(line, first); });
  monitor.wait_for(is_acknowledgement);
  return taken_us;
}

/// It always has a second question waiting.
[[noreturn]] void ask_the_caddie_for_ever(int port) {
  const std::string body = R"({"course":"heron-marsh"})";
  const std::string request = fmt::format(
      "POST /api/v1/answers/caddie HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{}", body.size(), body);
  asio::io_context io;
  Probe client(io, port, "HTTP/1.1 200");
  client.send(request);
  while (true) {
    client.send(request);
    client.wait_for([](auto /*answer*/) { return true; });
  }
}

/// Sideways, into a net that no other shot meets. It always has a second shot waiting.
[[noreturn]] void hit_the_net_for_ever(int port) {
  asio::io_context io;
  Probe monitor(io, port, reply_end);
  for (std::int64_t number = 1;; ++number) {
    monitor.send(formats::encode_open_connect({.speed_mps = 67, .vla_deg = 12, .hla_deg = 85}, "net", number));
    if (number > 1) monitor.wait_for(is_acknowledgement);
  }
}

/// To the first position in bay 1, while others keep the server busy.
Figures latency_meanwhile(BenchServer& rig, double seconds, const std::string& key, const std::string& meanwhile) {
  asio::io_context io;
  Probe monitor(io, rig.monitor_port(), reply_end);
  std::vector<double> times;
  const server::Clock::time_point start = server::Clock::now();
  while (server::Clock::now() < start + server::seconds(seconds)) {
    times.push_back(time_shot(io, rig, monitor, rig.shot_for("1"), "position"));
  }
  return {{key + "_shots", "While " + meanwhile + ": shots timed", static_cast<double>(times.size())},
          {key + "_cpu_pct", "  CPU, % of a core", 100 * rig.process().cpu_s() / (milliseconds_since(start) / 1000)},
          {key + "_p50_us", "  first position, median, µs", analysis::quantile(times, 0.5)},
          {key + "_p99_us", "  first position, p99, µs", analysis::quantile(times, 0.99)}};
}

}  // namespace

Figures bench_latency(double seconds) {
  BenchServer rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0"});
  asio::io_context io;
  asio::ip::tcp::acceptor listener(io, {asio::ip::address_v4::loopback(), 0});
  const server::platform::Child echo_process([&] { echo_one_client(listener); });
  Probe echo(io, listener.local_endpoint().port());
  Probe monitor(io, rig.monitor_port(), reply_end);

  std::vector<double> echoes;
  std::array<std::pair<std::string_view, std::vector<double>>, 2> kinds{{{"position", {}}, {"path", {}}}};
  for (const auto end = server::Clock::now() + server::seconds(seconds); server::Clock::now() < end;) {
    for (auto& [first, times] : kinds) {
      const std::string shot = rig.shot_for("1");
      times.push_back(time_shot(io, rig, monitor, shot, first));
      echoes.push_back(time_answer(echo, shot + '\n', echo, [](auto /*line*/) { return true; }));
    }
  }

  const double echo_us = analysis::quantile(echoes, 0.5);
  Figures figures{{"latency_shots", "Latency: shots timed", static_cast<double>(echoes.size())},
                  {"echo_p50_us", "  bare echo, median, µs", echo_us},
                  {"echo_p99_us", "  bare echo, p99, µs", analysis::quantile(echoes, 0.99)}};
  for (auto& [first, times] : kinds) {
    const auto add = [&figures, first = first](std::string_view key, std::string_view label, double value) {
      figures.push_back({fmt::format("{}_{}", first, key), fmt::format("  first {}, {}", first, label), value});
    };
    add("p50_us", "median, µs", analysis::quantile(times, 0.5));
    add("p99_us", "p99, µs", analysis::quantile(times, 0.99));
    add("echoes", "median, in echoes", analysis::quantile(times, 0.5) / echo_us);
  }
  return figures;
}

Figures bench_latency_under_bulk(double seconds) {
  // On uneven ground every shot needs a worker.
  BenchServer rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0", "ground.terrain.kind=waves"});
  const auto ask = [&] { ask_the_caddie_for_ever(rig.http_port()); };
  const std::array<server::platform::Child, 2> askers{server::platform::Child(ask), server::platform::Child(ask)};
  return latency_meanwhile(rig, seconds, "bulk", "caddies fill the pool");
}

Figures bench_latency_beside_nets(double seconds) {
  BenchServer rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0",
                   R"(ground.nets=[{"from":[-20,30],"to":[20,30],"height_m":15}])"});
  const server::platform::Child hitter([&] { hit_the_net_for_ever(rig.monitor_port()); });
  return latency_meanwhile(rig, seconds, "nets", "another bay floods a net");
}

}  // namespace loftwire::cli
