#include <iostream>
#include <limits>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/output/result_printer.hpp"
#include "config/file.hpp"
#include "protocol/json/recorded_round.hpp"
#include "protocol/tables/activity_tables.hpp"
#include "server/store/activity_list.hpp"
#include "server/store/round_file.hpp"

namespace loftwire::cli {
namespace {

struct RoundsOptions {
  int id = 0;  ///< 0 lists them.
  bool games = false;
  std::string save;
  std::string check;
};

formats::Table activity_table(const RoundsOptions& options, const Json& answer) {
  if (options.id != 0) return options.games ? protocol::leaderboard_table(answer) : protocol::scorecard_table(answer);
  if (!answer["next"].is_null())
    std::cerr << "There are more. For the next page, add --before " << answer["next"] << ".\n";
  return options.games ? protocol::game_list_table(answer["games"]) : protocol::round_list_table(answer["rounds"]);
}

int check_round_file(const std::string& file, Format format) {
  const std::string text = config::read_file(file, protocol::max_recorded_round_bytes);
  const golf::RecordedRound recorded = within(printable(file), [&] { return protocol::read_recorded_round(text); });
  const golf::RoundCheck check = within(printable(file), [&] { return protocol::check_file_of_round(recorded); });
  print_document(protocol::round_check_document(recorded, check, ""), format, [&](const Json& answer) {
    formats::Table table{check.text, {{"Player", "player", true}, {"Total", "total"}, {"To par", "to_par"}}};
    for (const Json& player : answer["players"])
      table.rows.push_back({player["name"], player["total"].dump(), player["to_par"].dump()});
    return table;
  });
  return check.verdict == golf::ReplayVerdict::agrees ? 0 : 1;
}

int run_rounds(const RoundsOptions& options, const server::ActivityFilter& filter, const Context& context) {
  const auto kind = options.games ? golf::ActivityKind::game : golf::ActivityKind::round;
  if (!options.check.empty()) return check_round_file(options.check, context.format);
  server::Store store(context.settings);
  if (!options.save.empty()) {
    server::CourseLibrary courses;
    config::write_file(options.save, server::round_file_text(store, courses, options.id));
    return 0;
  }
  const std::string document = options.id == 0 ? server::activity_list_document(store, kind, filter)
                                               : server::activity_document(store, {kind, options.id});
  print_document(document, context.format, [&](const Json& answer) { return activity_table(options, answer); });
  return 0;
}

}  // namespace

Command add_rounds(CLI::App& app) {
  const auto options = std::make_shared<RoundsOptions>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("rounds", "List past rounds and games, or print a scorecard or leaderboard");
  CLI::Option* id =
      command->add_option("id", options->id, "The one to print")->check(CLI::Range(1, std::numeric_limits<int>::max()));
  CLI::Option* games = command->add_flag("--games", options->games, "Games on the range, in place of rounds");
  command->add_option("--save", options->save, "Write a finished round as one file, for others to play against")
      ->type_name("FILE")
      ->needs(id)
      ->excludes(games);
  command
      ->add_option("--check", options->check, "Fly such a file's launches again; the exit code is 1 unless it agrees")
      ->type_name("FILE")
      ->excludes(id);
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
