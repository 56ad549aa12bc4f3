#include "server/store/export.hpp"

#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"

namespace loftwire::cli {
namespace {

int run_export(const server::Filter& filter, const Context& context) {
  using formats::shotfile::ExportFormat;
  server::Store store(context.settings);
  server::Export rest(filter, context.format == Format::json ? ExportFormat::json : ExportFormat::csv);
  for (std::string piece = rest.next(store); !piece.empty() && std::cout; piece = rest.next(store)) std::cout << piece;
  if (rest.damaged() > 0) fmt::print(stderr, "Left out as damaged: {}.\n", count_text(rest.damaged(), "shot"));
  return 0;
}

}  // namespace

Command add_export(CLI::App& app) {
  CLI::App* command = app.add_subcommand("export", "Print the history as CSV or JSON");
  const GivenFlags given = add_filter_flags(*command);
  command->footer(
      "Examples:\n  loftwire export --format csv > shots.csv\n  loftwire export --player Sam --from 2026-05-01");
  return {command, [=](const Context& context) { return run_export(read_flags(server::read_filter, given), context); }};
}

}  // namespace loftwire::cli
