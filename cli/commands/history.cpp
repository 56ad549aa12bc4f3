// import, export, stats and backup: the commands that open the store. All work while a server runs.

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/input/shot_files.hpp"
#include "cli/output/stats_text.hpp"
#include "protocol/json/stats.hpp"
#include "protocol/text/text.hpp"
#include "server/store/export.hpp"
#include "server/store/filter.hpp"
#include "server/store/schema.hpp"

namespace loftwire::cli {
namespace {

/// The flags that were given, under the names that the API has for them.
using Given = std::shared_ptr<server::NamedTexts>;

void add_named_flag(CLI::App& command, const Given& given, std::string name, const std::string& help) {
  std::string flag = "--" + name;
  std::replace(flag.begin(), flag.end(), '_', '-');
  command.add_option_function<std::string>(
      flag, [given, name = std::move(name)](const std::string& text) { (*given)[name] = text; }, help);
}

Given add_filter_flags(CLI::App& command) {
  Given given = std::make_shared<server::NamedTexts>();
  add_named_flag(command, given, "player", "Only this player's shots");
  add_named_flag(command, given, "bay", "Only this bay's");
  add_named_flag(command, given, "club", "Only this club's");
  add_named_flag(command, given, "session", "Only this session's");
  add_named_flag(command, given, "from", "Only from this UTC date or time on");
  add_named_flag(command, given, "to", "Only before this one");
  return given;
}

template <typename Read>
auto read_flags(Read read, const Given& given) {
  try {
    return read(*given);
  } catch (const protocol::InputError& error) {
    throw UsageError(error.what());
  }
}

void print_import(const std::string& name, const server::ImportReport& report, Format format) {
  for (const std::string& note : report.notes) fmt::print(stderr, "{}: {}\n", name, note);
  for (const auto& row : report.skipped) fmt::print(stderr, "{}: skipped line {}: {}\n", name, row.line, row.reason);
  if (format == Format::json) {
    std::cout << report.json() << '\n';
  } else if (format == Format::csv) {
    std::cout << fmt::format("{},{},{}\n", report.imported, report.duplicates, report.skipped_count);
  } else {
    std::cout << fmt::format("{}: {} shots imported, {} already there, {} rows skipped\n", name, report.imported,
                             report.duplicates, report.skipped_count);
  }
}

int run_import(const std::vector<std::string>& paths, const server::ImportOptions& options, const Context& context) {
  server::Store store(context.settings);
  const std::atomic<bool> never_cancelled = false;
  if (context.format == Format::csv) std::cout << "imported,duplicates,skipped\n";
  int status = 0;
  for (const std::string& path : paths) {
    try {
      std::ifstream file;
      if (std::filesystem::is_directory(path)) throw protocol::InputError("it is a folder, not a file");
      if (path != "-") file.open(path, std::ios::binary);
      if (!file) throw protocol::InputError(std::generic_category().message(errno));
      const auto report =
          server::import_shots(store, path == "-" ? std::cin : file, options, context.settings, never_cancelled);
      print_import(shot_file_name(path), report, context.format);
    } catch (const protocol::InputError& error) {
      fmt::print(stderr, "loftwire: nothing was imported from {}: {}\n", shot_file_name(path), error.what());
      status = 1;
    }
  }
  return status;
}

int run_export(const server::Filter& filter, const Context& context) {
  using protocol::shotfile::ExportFormat;
  server::Store store(context.settings);
  server::Export rest(filter, context.format == Format::json ? ExportFormat::json : ExportFormat::csv);
  for (std::string piece = rest.next(store); !piece.empty() && std::cout; piece = rest.next(store)) std::cout << piece;
  return 0;
}

int run_stats(const server::Filter& filter, const play::StatsOptions& options, const Context& context) {
  const play::Stats stats = server::Store(context.settings).stats(filter, options);
  switch (context.format) {
    case Format::text: std::cout << stats_text(stats); break;
    case Format::json: std::cout << protocol::stats_document(stats) << '\n'; break;
    case Format::csv: std::cout << stats_csv(stats); break;
  }
  return 0;
}

int run_backup(const std::string& path, const Context& context) {
  namespace fs = std::filesystem;
  const std::string name = protocol::printable(path);
  if (fs::exists(path)) throw std::runtime_error(name + " exists already; a backup never replaces a file");
  if (!fs::exists(server::store_file(context.settings.data_dir))) {
    throw std::runtime_error("there is no store in " + protocol::printable(context.settings.data_dir));
  }
  const std::string draft = fs::absolute(path + ".part");
  fs::remove(draft);
  server::Store(context.settings).database().run("VACUUM INTO ?", {draft});
  fs::rename(draft, path);
  fmt::print(stderr, "Saved {}. To restore it, stop the server and make it shots.db in an empty data folder.\n", name);
  return 0;
}

}  // namespace

Command add_import(CLI::App& app) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  const Given given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("import", "Add a launch monitor's exported shots to the history");
  command->add_option("files", *paths, "CSV or JSON; - is standard input")->required();
  add_named_flag(*command, given, "player", "Whose shots they are, whatever the file says");
  add_named_flag(*command, given, "club", "Their club, whatever the file says");
  add_named_flag(*command, given, "speed_unit", "mph, kmh or mps, where the file does not say");
  add_named_flag(*command, given, "date_order", "dmy or mdy, where the file leaves doubt");
  command->footer("Examples:\n  loftwire import DrivingRange.csv --player Sam\n  loftwire import exports/*.csv");
  return {command, [=](const Context& context) {
            return run_import(*paths, read_flags(server::read_import_options, given), context);
          }};
}

Command add_export(CLI::App& app) {
  CLI::App* command = app.add_subcommand("export", "Print the history as CSV or JSON");
  const Given given = add_filter_flags(*command);
  command->footer(
      "Examples:\n  loftwire export --format csv > shots.csv\n  loftwire export --player Sam --from 2026-05-01");
  return {command, [=](const Context& context) { return run_export(read_flags(server::read_filter, given), context); }};
}

Command add_stats(CLI::App& app) {
  const auto options = std::make_shared<play::StatsOptions>();
  CLI::App* command = app.add_subcommand("stats", "Show each club's distance, gaps, sessions and trends");
  const Given given = add_filter_flags(*command);
  command->add_flag("--leave-out-mishits", options->leave_out_mishits, "Leave likely mishits out of the figures");
  command->footer("Examples:\n  loftwire stats --player Sam\n  loftwire stats --club 7i --format json");
  return {command,
          [=](const Context& context) { return run_stats(read_flags(server::read_filter, given), *options, context); }};
}

Command add_backup(CLI::App& app) {
  const auto path = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("backup", "Copy the whole store to one file, even while the server runs");
  command->add_option("file,--out", *path, "The file to make")->required();
  command->footer("Example:\n  loftwire backup loftwire-2026-05-14.db");
  return {command, [=](const Context& context) { return run_backup(*path, context); }};
}

}  // namespace loftwire::cli
