#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/input/shot_files.hpp"

namespace loftwire::cli {
namespace {

void print_import(const std::string& name, const server::ImportReport& report, Format format) {
  for (const std::string& note : report.notes) fmt::print(stderr, "{}: {}\n", name, note);
  for (const auto& row : report.skipped) fmt::print(stderr, "{}: skipped line {}: {}\n", name, row.line, row.reason);
  if (format == Format::json) {
    std::cout << report.json() << '\n';
  } else if (format == Format::csv) {
    std::cout << fmt::format("{},{},{}\n", report.imported, report.duplicates, report.skipped_count);
  } else {
    std::cout << fmt::format("{}: {} imported, {} already there, {} skipped\n", name,
                             count_text(report.imported, "shot"), report.duplicates,
                             count_text(report.skipped_count, "row"));
  }
}

int run_import(const std::vector<std::string>& paths, server::ImportOptions options, const Context& context) {
  server::Store store(context.settings);
  const std::atomic<bool> never_cancelled = false;
  if (context.format == Format::csv) std::cout << "imported,duplicates,skipped\n";
  int status = 0;
  for (const std::string& path : paths) {
    options.reading.file_name = path;
    try {
      const auto report =
          server::import_shots(store, *open_shot_file(path), options, context.settings, never_cancelled);
      print_import(shot_file_name(path), report, context.format);
    } catch (const InputError& error) {
      fmt::print(stderr, "loftwire: nothing was imported from {}: {}\n", shot_file_name(path), error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace

Command add_import(CLI::App& app) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("import", "Add a launch monitor's exported shots to the history");
  command->add_option("files", *paths, "CSV, .xlsx or JSON; - is standard input")->required();
  add_named_flag(*command, given, "player", "Whose shots they are, whatever the file says");
  add_named_flag(*command, given, "club", "Their club, whatever the file says");
  add_named_flag(*command, given, "speed_unit", "mph, kmh or mps, where the file does not say");
  add_named_flag(*command, given, "date_order", "dmy or mdy, where the file leaves doubt");
  command->footer("Examples:\n  loftwire import DrivingRange.csv --player Sam\n  loftwire import exports/*.csv");
  return {command, [=](const Context& context) {
            return run_import(*paths, read_flags(server::read_import_options, given), context);
          }};
}

}  // namespace loftwire::cli
