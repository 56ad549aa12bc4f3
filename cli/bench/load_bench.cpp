#include <charconv>
#include <deque>

#include <asio/steady_timer.hpp>
#include <fmt/core.h>

#include "cli/bench/bench_server.hpp"
#include "cli/bench/probe.hpp"

namespace loftwire::cli {
namespace {

using server::Clock;

constexpr std::chrono::seconds hitting_interval{15};
/// How long the last shots may take to come to rest, or to be answered, before what is missing counts as lost.
constexpr std::chrono::seconds grace{30};
constexpr double frame_s = 1.0 / 60;

double number_after(std::string_view key, std::string_view message) {
  double number = 0;
  std::from_chars(message.data() + message.find(key) + key.size(), message.data() + message.size(), number);
  return number;
}

struct Traffic {
  double shots = 0;
  double acknowledged = 0;
  double summaries = 0;
  double missing_positions = 0;
  std::vector<double> lateness_ms;  ///< Of each position.
};

/// A display that follows one bay, and checks each position against the moment that the shot was sent.
class Screen {
 public:
  Screen(asio::io_context& io, const BenchServer& rig, const std::string& bay) : probe_(io, rig.stream_port()) {
    probe_.send(subscription_line(bay, "live"));
  }

  void wait_until_subscribed() {
    probe_.wait_for([](auto message) { return is_of_type(message, "subscribed"); });
  }
  void expect_shot(Clock::time_point sent) { sent_.push_back(sent); }
  void follow(Traffic& traffic) {
    probe_.follow([this, &traffic](std::string_view message) { read(message, traffic); });
  }

 private:
  struct Playing {
    Clock::time_point sent;
    double last_t = -frame_s;
  };

  void read(std::string_view message, Traffic& traffic) {
    const auto id = [&] { return number_after(R"("shot_id":)", message); };
    if (is_of_type(message, "position")) {
      Playing& shot = playing_.at(id());
      const double t = number_after(R"("t":)", message);
      traffic.missing_positions += std::max(0.0, std::round((t - shot.last_t) / frame_s) - 1);
      shot.last_t = t;
      traffic.lateness_ms.push_back(std::chrono::duration<double, std::milli>(probe_.heard() - shot.sent).count() -
                                    1000 * t);
    } else if (is_of_type(message, "shot")) {
      playing_[id()] = {sent_.front()};
      sent_.pop_front();
    } else if (is_of_type(message, "summary")) {
      playing_.erase(id());
      ++traffic.summaries;
    }
  }

  Probe probe_;
  std::deque<Clock::time_point> sent_;
  std::map<double, Playing> playing_;
};

/// Runs until `done`, or until the grace after `last_shot` has passed.
void run_until(asio::io_context& io, Clock::time_point last_shot, const std::function<bool()>& done) {
  while (!done() && Clock::now() < last_shot + grace) io.run_for(std::chrono::milliseconds(5));
}

}  // namespace

Figures bench_bays(int bays, double seconds) {
  constexpr std::size_t screens_per_bay = 2;
  BenchServer rig;
  asio::io_context io(1);
  Traffic traffic;
  std::deque<Probe> monitors;
  std::deque<Screen> screens;
  for (int bay = 0; bay < bays; ++bay) {
    Probe& monitor = monitors.emplace_back(io, rig.monitor_port(), reply_end);
    monitor.send(fmt::format(R"({{"DeviceID":"{}","ShotDataOptions":{{"IsHeartBeat":true}}}})", bay));
    monitor.follow([&](auto reply) { traffic.acknowledged += is_acknowledgement(reply) ? 1 : 0; });
  }
  // All at once, as after a restart, and each is greeted with every bay.
  while (screens.size() < screens_per_bay * bays) {
    screens.emplace_back(io, rig, std::to_string(screens.size() / screens_per_bay));
  }
  for (Screen& screen : screens) screen.wait_until_subscribed();
  for (Screen& screen : screens) screen.follow(traffic);

  // Bays hit in turn, evenly spaced. Room for the results is made first, so that the driver never stalls to grow it.
  const auto spacing = server::seconds(std::chrono::duration<double>(hitting_interval).count() / bays);
  const auto count = std::max<Clock::rep>(1, server::seconds(seconds) / spacing);
  traffic.lateness_ms.reserve(count * screens_per_bay * static_cast<std::size_t>(15 / frame_s));
  const double cpu_before_s = rig.process().cpu_s();
  const Clock::time_point start = Clock::now();
  for (Clock::rep shot = 0; shot < count; ++shot, ++traffic.shots) {
    const std::size_t bay = shot % bays;
    const std::string message = rig.shot_for(std::to_string(bay));
    io.run_until(start + shot * spacing);
    for (std::size_t i = 0; i < screens_per_bay; ++i) screens[screens_per_bay * bay + i].expect_shot(Clock::now());
    monitors[bay].send(message);
  }
  const auto unanswered = [&] {
    return (1 + screens_per_bay) * traffic.shots - traffic.acknowledged - traffic.summaries;
  };
  run_until(io, Clock::now(), [&] { return unanswered() == 0; });

  const double cpu_s = rig.process().cpu_s() - cpu_before_s;
  const double memory_mb = rig.process().peak_memory_mb();
  const auto positions = static_cast<double>(traffic.lateness_ms.size());
  if (positions == 0) throw std::runtime_error("no display got a position");
  monitors.clear();
  screens.clear();
  const double lost = unanswered() + traffic.missing_positions + traffic.shots - rig.stop_and_count_stored();
  const auto key = [&](std::string_view name) { return fmt::format("bays_{}_{}", bays, name); };
  return {{key("shots"), fmt::format("{} bays: shots", bays), traffic.shots},
          {key("positions"), "  positions received", positions},
          {key("lost"), "  acknowledgements, positions, summaries and rows lost", lost},
          {key("late_p50_ms"), "  lateness, median, ms", analysis::quantile(traffic.lateness_ms, 0.5)},
          {key("late_p99_ms"), "  lateness, p99, ms", analysis::quantile(traffic.lateness_ms, 0.99)},
          {key("late_max_ms"), "  lateness, worst, ms", analysis::quantile(traffic.lateness_ms, 1)},
          {key("cpu_pct"), "  CPU, % of a core", 100 * cpu_s / seconds},
          {key("cpu_us_per_position"), "  CPU for each position, µs", 1e6 * cpu_s / positions},
          {key("memory_mb"), "  peak memory, MB", memory_mb}};
}

Figures bench_flood(double seconds) {
  constexpr int senders = 8;
  constexpr int window = 200;  // Shots that each sender keeps unacknowledged.
  constexpr int burst = 20;
  BenchServer rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0"});
  asio::io_context io(1);
  Traffic traffic;
  Probe display(io, rig.stream_port());
  display.send(subscription_line("", "summary"));
  display.wait_for([](auto message) { return is_of_type(message, "subscribed"); });
  display.follow([&](auto message) { traffic.summaries += is_of_type(message, "summary") ? 1 : 0; });

  const Clock::time_point start = Clock::now();
  const Clock::time_point end = start + server::seconds(seconds);
  std::deque<Probe> monitors;
  for (int bay = 0; bay < senders; ++bay) {
    Probe& monitor = monitors.emplace_back(io, rig.monitor_port(), reply_end);
    const auto send = [&, bay](int shots) {
      std::string bytes;
      for (traffic.shots += shots; shots > 0; --shots) bytes += rig.shot_for(std::to_string(bay));
      monitor.send(bytes);
    };
    send(window);
    monitor.follow([&, send, answered = std::make_shared<int>()](std::string_view reply) {
      if (!is_acknowledgement(reply)) return;
      ++traffic.acknowledged;
      if (++*answered % burst == 0 && Clock::now() < end) send(burst);
    });
  }
  const auto unanswered = [&] { return 2 * traffic.shots - traffic.acknowledged - traffic.summaries; };
  run_until(io, end, [&] { return unanswered() == 0; });

  const double taken_s = milliseconds_since(start) / 1000;
  const double cpu_s = rig.process().cpu_s();
  const double memory_mb = rig.process().peak_memory_mb();
  return {{"flood_per_s", "Flat out: shots acknowledged, stored and summarised a second", traffic.shots / taken_s},
          {"flood_lost", "  acknowledgements, summaries and rows lost",
           unanswered() + traffic.shots - rig.stop_and_count_stored()},
          {"flood_cpu_us", "  CPU for each shot, µs", 1e6 * cpu_s / traffic.shots},
          {"flood_memory_mb", "  peak memory, MB", memory_mb}};
}

}  // namespace loftwire::cli
