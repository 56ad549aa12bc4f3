#include <thread>

#include <fmt/core.h>

#include "cli/bench/probe.hpp"
#include "cli/bench/rig.hpp"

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

}  // namespace

Figures bench_latency(double seconds) {
  Rig rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0"});
  asio::io_context io;
  asio::ip::tcp::acceptor listener(io, {asio::ip::address_v4::loopback(), 0});
  const server::posix::Child echo_process([&] { echo_one_client(listener); });
  Probe echo(io, listener.local_endpoint().port());
  Probe monitor(io, rig.monitor_port(), reply_end);

  struct Kind {
    std::string_view mode;
    std::string_view first;
    std::vector<double> times;
  };
  std::array<Kind, 2> kinds{{{"live", "position"}, {"path", "path"}}};
  std::vector<double> echoes;
  for (const auto end = server::Clock::now() + server::seconds(seconds); server::Clock::now() < end;) {
    for (Kind& kind : kinds) {
      // A new display each time, so that no earlier shot is still playing.
      Probe display(io, rig.stream_port());
      display.send(subscription_line("1", kind.mode));
      display.wait_for([](auto message) { return is_of_type(message, "subscribed"); });
      const std::string shot = rig.shot_for("1");
      echoes.push_back(time_answer(echo, shot + '\n', echo, [](auto /*line*/) { return true; }));
      kind.times.push_back(
          time_answer(monitor, shot, display, [&](auto line) { return is_of_type(line, kind.first); }));
      monitor.wait_for(is_acknowledgement);
    }
  }

  const double echo_us = play::quantile(echoes, 0.5);
  Figures figures{{"latency_shots", "Latency: shots timed", static_cast<double>(echoes.size())},
                  {"echo_p50_us", "  bare echo, median, µs", echo_us},
                  {"echo_p99_us", "  bare echo, p99, µs", play::quantile(echoes, 0.99)}};
  for (Kind& kind : kinds) {
    const auto add = [&](std::string_view key, std::string_view label, double value) {
      figures.push_back(
          {fmt::format("{}_{}", kind.first, key), fmt::format("  first {}, {}", kind.first, label), value});
    };
    add("p50_us", "median, µs", play::quantile(kind.times, 0.5));
    add("p99_us", "p99, µs", play::quantile(kind.times, 0.99));
    add("echoes", "median, in echoes", play::quantile(kind.times, 0.5) / echo_us);
  }
  return figures;
}

}  // namespace loftwire::cli
