#include <iostream>
#include <limits>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/output/activity_tables.hpp"
#include "server/store/activity_list.hpp"

namespace loftwire::cli {
namespace {

struct RoundsOptions {
  int id = 0;  ///< 0 lists them.
  bool games = false;
};

Table activity_table(const RoundsOptions& options, const Json& answer) {
  if (options.id != 0) return options.games ? leaderboard_table(answer) : scorecard_table(answer);
  if (!answer["next"].is_null())
    std::cerr << "There are more. For the next page, add --before " << answer["next"] << ".\n";
  return options.games ? game_list_table(answer["games"]) : round_list_table(answer["rounds"]);
}

int run_rounds(const RoundsOptions& options, const server::ActivityFilter& filter, const Context& context) {
  const auto kind = options.games ? golf::ActivityKind::game : golf::ActivityKind::round;
  server::Store store(context.settings);
  const std::string document = options.id == 0 ? server::activity_list_document(store, kind, filter)
                                               : server::activity_document(store, {kind, options.id});
  switch (context.format) {
    case Format::text: std::cout << activity_table(options, parse_json(document)).text(); break;
    case Format::json: std::cout << document << '\n'; break;
    case Format::csv: std::cout << activity_table(options, parse_json(document)).csv(); break;
  }
  return 0;
}

}  // namespace

Command add_rounds(CLI::App& app) {
  const auto options = std::make_shared<RoundsOptions>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("rounds", "List past rounds and games, or print a scorecard or leaderboard");
  command->add_option("id", options->id, "The one to print")->check(CLI::Range(1, std::numeric_limits<int>::max()));
  command->add_flag("--games", options->games, "Games on the range, in place of rounds");
  add_named_flag(*command, given, "player", "Only those that this player was in");
  add_named_flag(*command, given, "bay", "Only those in this bay");
  add_named_flag(*command, given, "limit", "How many to list, up to 200; 50 by default");
  add_named_flag(*command, given, "before", "Only those with a lower id than this");
  command->footer(
      "Examples:\n  loftwire rounds --player Sam\n  loftwire rounds 12\n  loftwire rounds 3 --games --format csv");
  return {command, [=](const Context& context) {
            return run_rounds(*options, read_flags(server::read_activity_filter, given), context);
          }};
}

}  // namespace loftwire::cli
