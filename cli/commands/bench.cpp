#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iostream>
#include <memory>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/command.hpp"
#include "config/shipped.hpp"
#include "protocol/json/stats.hpp"
#include "protocol/json/writer.hpp"
#include "server/server.hpp"
#include "server/store/export.hpp"
#include "server/system/posix.hpp"

namespace loftwire::cli {
namespace {

constexpr int bench_players = 100;

struct Figure {
  std::string_view key;
  std::string_view label;
  double value;
};

/// The median of some runs.
template <typename Work>
double milliseconds_for(Work work, std::size_t runs = 5) {
  std::vector<double> times;
  while (times.size() < runs) {
    const auto start = std::chrono::steady_clock::now();
    work();
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  return times[runs / 2];
}

/// Players take turns, so that each one's shots lie all over the file.
void fill_store(const config::Settings& settings, int shots) {
  std::mt19937 random(1);
  std::normal_distribution<> spread;
  const std::vector<std::pair<play::Club, physics::Launch>> bag(config::shipped_bag().begin(),
                                                                config::shipped_bag().end());
  const auto start = std::chrono::system_clock::now() - std::chrono::seconds(shots);
  server::Store store(settings);
  for (int id = 1; id <= shots;) {
    store.transact([&] {
      for (const int last = std::min(shots, id + 5000); id <= last; ++id) {
        auto [club, launch] = bag[random() % bag.size()];
        launch.speed_mps *= 1 + 0.03 * spread(random);
        launch.axis_deg = 5 * spread(random);
        store.add({.shot = {.id = id,
                            .bay = std::to_string(id % bench_players),
                            .player = fmt::format("Player {}", id % bench_players),
                            .club = club,
                            .time = start + std::chrono::seconds(id),
                            .strike = {launch}},
                   .source = "monitor",
                   .raw = std::string(300, ' ')});
      }
    });
  }
}

std::vector<Figure> measure_store(const config::Settings& settings, int shots) {
  const double fill_ms = milliseconds_for([&] { fill_store(settings, shots); }, 1);
  const double start_ms = milliseconds_for([&] { const server::Server server(settings); });
  server::Store store(settings);
  const server::Filter player{.player = "Player 7"};
  const auto page_ms = [&](const server::Filter& filter, std::optional<server::Cursor> after) {
    return milliseconds_for([&] { store.page(filter, server::Order::newest_first, after, 50); });
  };
  const server::Cursor middle = server::cursor_of(store.find(shots / 2).value());
  const double slowest_page_ms = std::max({page_ms({}, {}), page_ms({}, middle), page_ms(player, middle),
                                           page_ms({.player = player.player, .club = play::Club::i7}, middle)});

  const double memory_before_mb = server::posix::peak_memory_mb();
  server::Export rest({}, protocol::shotfile::ExportFormat::csv);
  const double export_ms = milliseconds_for(
      [&] {
        while (!rest.next(store).empty()) continue;
      },
      1);
  const double export_mb = server::posix::peak_memory_mb() - memory_before_mb;
  const double stats_ms = milliseconds_for([&] { protocol::stats_document(store.stats(player, {})); });

  return {{"shots", "Shots stored", static_cast<double>(shots)},
          {"stored_per_s", "Flown and stored a second", shots / fill_ms * 1000},
          {"start_ms", "Server start and stop, ms", start_ms},
          {"page_ms", "Slowest page of 50, ms", slowest_page_ms},
          {"stats_ms", "Gapping for a hundredth of them, ms", stats_ms},
          {"export_s", "Export, s", export_ms / 1000},
          {"export_growth_mb", "Growth of peak memory in export, MB", export_mb}};
}

int run_bench_store(int shots, const Context& context) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::temp_directory_path() / fmt::format("loftwire-bench-{:x}", std::random_device()());
  const std::shared_ptr<void> clean_up(nullptr, [&](void* /*nothing*/) { fs::remove_all(folder); });
  config::Settings settings{.data_dir = folder, .monitor = {.ports = {0}}, .stream = {.port = 0}, .http = {.port = 0}};
  const std::vector<Figure> figures = measure_store(settings, shots);

  protocol::JsonWriter json;
  json.begin_object();
  if (context.format == Format::csv) std::cout << "figure,value\n";
  for (const Figure& figure : figures) {
    json.key(figure.key).number(figure.value, 2);
    if (context.format == Format::text) std::cout << fmt::format("{:<38}{:>12.1f}\n", figure.label, figure.value);
    if (context.format == Format::csv) std::cout << fmt::format("{},{:.2f}\n", figure.key, figure.value);
  }
  if (context.format == Format::json) std::cout << json.end_object().take() << '\n';
  return 0;
}

}  // namespace

Command add_bench(CLI::App& app) {
  const auto shots = std::make_shared<int>(1'000'000);
  CLI::App* command = app.add_subcommand("bench", "Measure this machine");
  command->add_option("what", "store: a large history, in a temporary folder")
      ->check(CLI::IsMember({"store"}))
      ->required();
  command->add_option("--shots", *shots, "How many to store; each takes about 1 kB")
      ->check(CLI::Range(1000, 10'000'000));
  command->footer("Example:\n  loftwire bench store --shots 100000");
  return {command, [shots](const Context& context) { return run_bench_store(*shots, context); }};
}

}  // namespace loftwire::cli
