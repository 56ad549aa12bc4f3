#include "protocol/json/stats.hpp"

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/output/stats_text.hpp"

namespace loftwire::cli {
namespace {

int run_stats(const server::Filter& filter, const analysis::CountingRule& rule, const Context& context) {
  const analysis::Stats stats = server::Store(context.settings).stats(filter, rule);
  switch (context.format) {
    case Format::text: std::cout << stats_text(stats); break;
    case Format::json: std::cout << protocol::stats_document(stats) << '\n'; break;
    case Format::csv: std::cout << stats_csv(stats); break;
  }
  return 0;
}

}  // namespace

Command add_stats(CLI::App& app) {
  CLI::App* command = app.add_subcommand("stats", "Show each club's distance, gaps, sessions and trends");
  const GivenFlags given = add_filter_flags(*command);
  command->add_flag_callback(
      "--leave-out-mishits", [given] { (*given)["mishits"] = "leave_out"; }, "Leave likely mishits out of the figures");
  add_named_flag(*command, given, "include", include_help);
  command->footer("Examples:\n  loftwire stats --player Sam\n  loftwire stats --club 7i --format json");
  return {command, [=](const Context& context) {
            return run_stats(read_flags(server::read_filter, given), read_flags(server::read_counting_rule, given),
                             context);
          }};
}

}  // namespace loftwire::cli
