#include <cmath>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "cli/bench/bench.hpp"
#include "server/platform/child.hpp"
#include "server/store/store.hpp"

namespace loftwire::cli {
namespace {

constexpr int shots_on_courses = 1000;

/// Makes a square kilometre of hills, with a height every 2 m. Each number gives different hills.
std::shared_ptr<const physics::Landscape> hilly_landscape(int number) {
  constexpr int side = 513;
  std::vector<double> wave(side);
  for (int i = 0; i < side; ++i) wave[i] = std::sin(i / 20.0 + number);
  physics::HeightGrid grid{.columns = side, .rows = side};
  for (const double across : wave) {
    for (const double along : wave) grid.levels.push_back(static_cast<std::uint16_t>(32'000 * (1 + across * along)));
  }
  physics::LandscapePlan plan{.terrain = {.kind = physics::TerrainKind::heightmap}};
  plan.terrain.heightmap.grid = std::make_shared<physics::HeightGrid>(std::move(grid));
  plan.terrain.heightmap.pixel_m = 2;
  plan.terrain.heightmap.height_m = 10;
  return physics::landscape_of(std::move(plan));
}

/// The bays take turns, each on a course of its own, so no two shots in a row share a landscape.
void play_on_courses(const std::filesystem::path& folder, int courses) {
  MixedBag bag;
  const auto start = std::chrono::system_clock::now() - std::chrono::seconds(shots_on_courses);
  server::Store store({.data_dir = folder.string()});
  for (int course = 1; course <= courses; ++course) {
    const physics::Conditions conditions{.landscape = hilly_landscape(course)};
    for (int id = course; id <= shots_on_courses; id += courses) {
      const auto [club, launch] = bag.next();
      const golf::Shot shot{.id = id,
                            .bay = std::to_string(course),
                            .club = club,
                            .time = start + std::chrono::seconds(id),
                            .strike = {launch},
                            .conditions = conditions,
                            .stance = {.x = id / 2.0},
                            .course = fmt::format("course-{}", course),
                            .hole = 1};
      const golf::Record record{.shot = shot, .outcome = golf::outcome_of(shot), .source = "monitor"};
      store.transact([&] { store.add(record); });
    }
  }
}

void fetch_whole_answer(int port, std::string_view target) {
  asio::io_context io;
  asio::ip::tcp::socket socket(io);
  socket.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
  const std::string request = fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", target);
  asio::write(socket, asio::buffer(request));
  std::string answer;
  std::error_code closed;
  asio::read(socket, asio::dynamic_buffer(answer), closed);
  if (!answer.starts_with("HTTP/1.1 200")) throw std::runtime_error(fmt::format("the server refused {}", target));
}

}  // namespace

Figures bench_history_on_courses(int courses) {
  const Scratch folder;
  play_on_courses(folder.path(), courses);
  // The server is a process of its own, so that its peak memory is not that of filling the store.
  const server::platform::Child server(
      {"serve", "--format", "json", "--data-dir", folder.path().string(), "--set", "bind=127.0.0.1", "--monitor-port",
       "0", "--stream-port", "0", "--http-port", "0"},
      folder.path() / "log");
  const std::string ready = server.read_line();
  if (ready.empty()) throw std::runtime_error("the server did not start");
  const int port = parse_json(ready).at("http_port");
  // Only the first request of each kind is timed, because later ones find the caches filled.
  const double page_ms = milliseconds_for([&] { fetch_whole_answer(port, "/api/v1/shots?limit=1000"); }, 1);
  const double stats_ms = milliseconds_for([&] { fetch_whole_answer(port, "/api/v1/stats"); }, 1);
  const auto figure = [&](std::string_view key, std::string_view label, double value) {
    return Figure{fmt::format("courses_{}_{}", courses, key), fmt::format("{} hilly courses: {}", courses, label),
                  value};
  };
  return {figure("page_ms", "a page of 1,000 shots, ms", page_ms), figure("stats_ms", "their statistics, ms", stats_ms),
          figure("memory_mb", "the server's peak memory, MB", server.peak_memory_mb())};
}

}  // namespace loftwire::cli
