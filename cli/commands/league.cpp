#include <limits>
#include <thread>

#include <CLI/CLI.hpp>

#include "cli/output/result_printer.hpp"
#include "protocol/tables/league_tables.hpp"
#include "server/store/handicaps.hpp"
#include "server/store/leaderboards.hpp"

namespace loftwire::cli {
namespace {

struct EventsOptions {
  int id = 0;  ///< 0 lists them.
  std::string season;
};

int run_events(const EventsOptions& options, const Context& context) {
  server::Store store(context.settings);
  if (options.id != 0) {
    print_document(server::leaderboard_document(store, options.id), context.format, protocol::event_table);
  } else if (!options.season.empty()) {
    print_document(server::season_document(store, options.season), context.format, protocol::season_table);
  } else {
    print_document(server::competition_list_document(store), context.format, protocol::event_list_table);
  }
  return 0;
}

int run_handicap(const std::string& name, const Context& context) {
  server::Store store(context.settings);
  server::CourseLibrary courses;
  const std::string player = store.players().at(name).player.name;
  for (const server::CourseVersion& course : server::handicap_of(store, player).unrated) {
    std::cerr << "Rating " << course.id << "...\n";
    server::rate_and_save(store, courses, course, static_cast<int>(std::thread::hardware_concurrency()),
                          /*stop=*/false);
  }
  print_document(server::handicap_document(player, server::handicap_of(store, player), std::nullopt), context.format,
                 protocol::handicap_table);
  return 0;
}

}  // namespace

Command add_events(CLI::App& app) {
  const auto options = std::make_shared<EventsOptions>();
  CLI::App* command = app.add_subcommand("events", "List events, or print a leaderboard or a season's standings");
  CLI::Option* id =
      command->add_option("id", options->id, "The one to print")->check(CLI::Range(1, std::numeric_limits<int>::max()));
  command->add_option("--season", options->season, "The season to print")->type_name("NAME")->excludes(id);
  command->footer("Examples:\n  loftwire events\n  loftwire events 3 --format csv\n  loftwire events --season Winter");
  return {command, [=](const Context& context) { return run_events(*options, context); }};
}

Command add_handicap(CLI::App& app) {
  const auto name = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("handicap", "A player's handicap, with the cards that it comes from");
  command->add_option("player", *name, "Their name")->required();
  command->footer("Examples:\n  loftwire handicap Sam");
  return {command, [=](const Context& context) { return run_handicap(*name, context); }};
}

}  // namespace loftwire::cli
