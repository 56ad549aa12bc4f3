#include <deque>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/bench/bench_server.hpp"
#include "cli/bench/probe.hpp"

namespace loftwire::cli {
namespace {

struct EventCost {
  double strokes = 0;
  double lost = 0;
  double cpu_us = 0;
  double wall_bytes = 0;  ///< Of the leaderboard's messages, for each stroke.
};

/// Gives each bay a monitor and a player in one event, and returns the path of its leaderboard.
std::string enter_field(const BenchServer& rig, asio::io_context& io, std::deque<Probe>& monitors, int bays) {
  const ServerClient client = rig.client();
  const Json round{{"course", "heron-marsh"}, {"holes", std::vector(18, 1)}, {"format", "stableford"}};
  const Json event =
      client.ask("POST /api/v1/events", to_text({{"name", "Bench"}, {"closes", "2199-01-01"}, {"round", round}}));
  for (int bay = 0; bay < bays; ++bay) {
    Probe& monitor = monitors.emplace_back(io, rig.monitor_port(), reply_end);
    monitor.send(fmt::format(R"({{"DeviceID":"{}","ShotDataOptions":{{"IsHeartBeat":true}}}})", bay));
    monitor.wait_for([](std::string_view reply) { return reply.find(R"("Code":200)") != std::string_view::npos; });
    client.ask(fmt::format("POST /api/v1/bays/{}/round", bay),
               fmt::format(R"({{"event":{},"players":[{{"name":"Golfer {}"}}]}})", event["id"].dump(), bay));
  }
  return "/api/v1/events/" + event["id"].dump();
}

/// Bays hit in turn, one ball at a time, so that each stroke has a commit of its own whatever the field.
EventCost play_event(int bays, int strokes) {
  BenchServer rig({"monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0"});
  asio::io_context io(1);
  std::deque<Probe> monitors;
  const std::string leaderboard = enter_field(rig, io, monitors, bays);
  Probe wall(io, rig.stream_port());
  wall.send(subscription_line("", "summary"));
  wall.wait_for([](auto message) { return is_of_type(message, "subscribed"); });

  EventCost cost{static_cast<double>(strokes)};
  std::map<int, Json> shown;
  const double cpu_before_s = rig.process().cpu_s();
  for (int stroke = 0; stroke < strokes; ++stroke) {
    Probe& monitor = monitors[stroke % bays];
    monitor.send(rig.shot_for(std::to_string(stroke % bays)));
    monitor.wait_for(is_acknowledgement);
    wall.wait_for([&](std::string_view message) {
      if (!is_of_type(message, "event_entries")) return false;
      const Json update = parse_json(message);
      shown[update["round"]] = update["entries"][0]["side"]["scores"];
      cost.wall_bytes += static_cast<double>(message.size()) / strokes;
      return true;
    });
  }
  cost.cpu_us = 1e6 * (rig.process().cpu_s() - cpu_before_s) / strokes;

  const Json stored = rig.client().ask("GET " + leaderboard);
  cost.lost = bays;
  for (const Json& entry : stored["entries"]) cost.lost -= shown[entry["round"]] == entry["side"]["scores"] ? 1 : 0;
  monitors.clear();
  cost.lost += strokes - rig.stop_and_count_stored();
  return cost;
}

}  // namespace

Figures bench_event(double seconds) {
  const int strokes_each = std::clamp(static_cast<int>(4 * seconds), 1, 20);
  Figures figures;
  for (const int bays : {20, 200}) {
    const EventCost cost = play_event(bays, bays * strokes_each);
    const auto key = [&](std::string_view name) { return fmt::format("event_{}_{}", bays, name); };
    figures.insert(figures.end(), {{key("strokes"), fmt::format("{} bays in one event: strokes", bays), cost.strokes},
                                   {key("lost"), "  rows lost, and cards that the wall has wrong", cost.lost},
                                   {key("cpu_us"), "  CPU for each stroke, µs", cost.cpu_us},
                                   {key("wall_bytes"), "  leaderboard bytes for each stroke", cost.wall_bytes}});
  }
  return figures;
}

}  // namespace loftwire::cli
