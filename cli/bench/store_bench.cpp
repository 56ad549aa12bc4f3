#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "cli/bench/bench.hpp"
#include "protocol/json/stats.hpp"
#include "server/platform/process.hpp"
#include "server/server.hpp"
#include "server/store/export.hpp"
#include "server/store/shot_edits.hpp"

namespace loftwire::cli {
namespace {

constexpr int bench_players = 100;
constexpr int shots_per_session = 250;

/// Players take turns, so that each one's shots lie all over the file. All go home for a day after each session.
void fill_store(const config::Settings& settings, int shots) {
  MixedBag bag;
  const auto since_start = [](int id) {
    return std::chrono::seconds(id) + std::chrono::days(id / (bench_players * shots_per_session));
  };
  const auto start = std::chrono::system_clock::now() - since_start(shots);
  server::Store store(settings);
  for (int id = 1; id <= shots;) {
    std::vector<golf::Record> records;
    for (const int last = std::min(shots, id + 5000); id <= last; ++id) {
      const auto [club, launch] = bag.next();
      records.push_back({.shot = {.id = id,
                                  .bay = std::to_string(id % bench_players),
                                  .player = fmt::format("Player {}", id % bench_players),
                                  .club = club,
                                  .time = start + since_start(id),
                                  .strike = {launch}},
                         .source = "monitor",
                         .raw = std::string(300, ' ')});
      records.back().outcome = golf::outcome_of(records.back().shot);
    }
    store.transact([&] {
      for (golf::Record& record : records) store.add(std::move(record));
    });
  }
}

}  // namespace

Figures bench_store(int shots) {
  const Scratch folder;
  const config::Settings settings{
      .data_dir = folder.path().string(), .monitor = {.ports = {0}}, .stream = {.port = 0}, .http = {.port = 0}};
  const double fill_ms = milliseconds_for([&] { fill_store(settings, shots); }, 1);
  const double start_ms = milliseconds_for([&] { const server::Server server(settings); });
  server::Store store(settings);
  const server::Filter player{.player = "Player 7"};
  const auto page_ms = [&](const server::Filter& filter, std::optional<server::Cursor> after) {
    return milliseconds_for([&] { store.page(filter, server::Order::newest_first, after, 50); });
  };
  const server::Cursor middle = server::cursor_of(store.find(shots / 2).value());
  const double slowest_page_ms = std::max({page_ms({}, {}), page_ms({}, middle), page_ms(player, middle),
                                           page_ms({.player = player.player, .club = golf::Club::i7}, middle)});

  const double memory_before_mb = server::platform::peak_memory_mb();
  server::Export rest({}, formats::shotfile::ExportFormat::csv);
  const double export_ms = milliseconds_for(
      [&] {
        while (!rest.next(store).empty()) continue;
      },
      1);
  const double export_mb = server::platform::peak_memory_mb() - memory_before_mb;
  const double stats_ms = milliseconds_for([&] { protocol::stats_document(store.stats(player, {})); });

  const auto move_ms = [&](const server::Filter& filter) {
    return milliseconds_for([&] { server::edit_shots(store, {.filter = filter, .change = {.player = "Newcomer"}}); },
                            1);
  };
  const double move_session_ms = move_ms({.session = store.find(shots / 2).value().session});
  const double move_player_ms = move_ms(player);

  Figures figures{{"shots", "Shots stored", static_cast<double>(shots)},
                  {"stored_per_s", "Flown and stored a second", shots / fill_ms * 1000},
                  {"start_ms", "Server start and stop, ms", start_ms},
                  {"page_ms", "Slowest page of 50, ms", slowest_page_ms},
                  {"stats_ms", "Gapping for a hundredth of them, ms", stats_ms},
                  {"move_session_ms", "Moving a session of 250 to another player, ms", move_session_ms},
                  {"move_player_ms", "Moving a hundredth of them, ms", move_player_ms},
                  {"export_s", "Export, s", export_ms / 1000},
                  {"export_growth_mb", "Growth of peak memory in export, MB", export_mb}};
  for (const int courses : {2, 50}) std::ranges::copy(bench_history_on_courses(courses), std::back_inserter(figures));
  return figures;
}

}  // namespace loftwire::cli
