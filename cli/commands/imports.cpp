#include <limits>
#include <memory>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/output/history_tables.hpp"
#include "cli/output/result_printer.hpp"
#include "cli/server_client.hpp"
#include "server/store/import_records.hpp"

namespace loftwire::cli {
namespace {

struct ImportsOptions {
  std::int64_t undo = 0;
  std::int64_t before = std::numeric_limits<std::int64_t>::max();
  std::int64_t limit = 50;
};

int run_imports(ImportsOptions options, const Context& context) {
  server::Store store(context.settings);
  if (options.undo != 0) {
    server::undo_import(store, options.undo);
    announce_history_change(context.settings);
    options = {.before = options.undo + 1, .limit = 1};
  }
  print_document(server::import_list_document(store, options.before, options.limit), context.format, import_list_table);
  return 0;
}

}  // namespace

Command add_imports(CLI::App& app) {
  const auto options = std::make_shared<ImportsOptions>();
  CLI::App* command = app.add_subcommand("imports", "List past imports, or undo one");
  command->add_option("--undo", options->undo, "Delete this import's shots, and bring back those that it replaced")
      ->type_name("IMPORT")
      ->check(CLI::PositiveNumber);
  command->add_option("--limit", options->limit, "How many to list")->capture_default_str()->check(CLI::Range(1, 200));
  command->add_option("--before", options->before, "Only those with a lower id than this");
  command->footer("Examples:\n  loftwire imports\n  loftwire imports --undo 4");
  return {command, [options](const Context& context) { return run_imports(*options, context); }};
}

}  // namespace loftwire::cli
