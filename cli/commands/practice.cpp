#include <limits>

#include <CLI/CLI.hpp>

#include "cli/input/filter_flags.hpp"
#include "cli/output/result_printer.hpp"
#include "protocol/tables/practice_tables.hpp"
#include "server/store/drill_history.hpp"
#include "server/store/gained_history.hpp"

namespace loftwire::cli {
namespace {

struct GainedChoice {
  int round = 0;
  std::string player;
};

int run_strokes_gained(const GainedChoice& choice, const server::GainedOptions& options, const Context& context) {
  if (choice.round == 0 && choice.player.empty()) throw UsageError("strokes-gained takes either --round or --player");
  server::Store store(context.settings);
  server::CourseLibrary courses;
  if (choice.round != 0) {
    print_document(server::stored_round_gained(store, courses, choice.round, options), context.format,
                   protocol::round_gained_table);
    return 0;
  }
  const std::string player =
      golf::is_stand_in_name(choice.player) ? choice.player : store.players().at(choice.player).player.name;
  print_document(player_gained_document(player, server::gained_rounds(store, courses, player, "", options.rounds),
                                        options.handicap),
                 context.format, protocol::player_gained_table);
  return 0;
}

int run_drills(int id, const server::ActivityFilter& filter, const Context& context) {
  server::Store store(context.settings);
  if (id == 0) {
    print_document(server::drill_list_document(store, filter), context.format, protocol::drill_list_table);
  } else {
    print_document(server::activity_document(store, {golf::ActivityKind::drill, id}), context.format,
                   protocol::drill_table);
  }
  return 0;
}

}  // namespace

Command add_strokes_gained(CLI::App& app) {
  const auto choice = std::make_shared<GainedChoice>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("strokes-gained", "Show where the strokes went, in one round or over time");
  CLI::Option* round = command->add_option("--round", choice->round, "Each stroke of the round with this id")
                           ->check(CLI::Range(1, std::numeric_limits<int>::max()));
  command->add_option("--player", choice->player, "This player's latest rounds, by group")->excludes(round);
  add_named_flag(*command, given, "handicap",
                 "Measure against this handicap, from 0 to 54; by default against the tour");
  add_named_flag(*command, given, "limit", "How many rounds, up to 100; 20 by default");
  command->footer(
      "Examples:\n  loftwire strokes-gained --round 12\n  loftwire strokes-gained --player Sam --handicap 15");
  return {command, [=](const Context& context) {
            return run_strokes_gained(*choice, read_flags(server::read_gained_options, given), context);
          }};
}

Command add_drills(CLI::App& app) {
  const auto id = std::make_shared<int>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("drills", "List past drills, or print the shots of one");
  command->add_option("id", *id, "The one to print")->check(CLI::Range(1, std::numeric_limits<int>::max()));
  add_named_flag(*command, given, "player", "Only this player's, with their personal bests marked");
  add_named_flag(*command, given, "kind",
                 "bag_map, wedge_matrix, distance_test, putting_ladder, short_putts or weakest");
  add_named_flag(*command, given, "limit", "How many to list, up to 200; 50 by default");
  add_named_flag(*command, given, "before", "Only those with a lower id than this");
  command->footer("Examples:\n  loftwire drills --player Sam --kind distance_test\n  loftwire drills 7 --format csv");
  return {command, [=](const Context& context) {
            return run_drills(*id, read_flags(server::read_drill_filter, given), context);
          }};
}

}  // namespace loftwire::cli
