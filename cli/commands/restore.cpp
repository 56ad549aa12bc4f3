#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "server/store/backup.hpp"

namespace loftwire::cli {
namespace {

int run_restore(const std::string& path, const Context& context) {
  const server::RestoreReport report = server::restore_store(context.settings.data_dir, path);
  fmt::print(stderr, "Restored {}, which holds {}.\n", printable(path, 4096), count_text(report.shots, "shot"));
  if (!report.old_store.empty()) {
    fmt::print(stderr, "The store that it replaced is kept in {}\n", printable(report.old_store.string(), 4096));
  }
  return 0;
}

}  // namespace

Command add_restore(CLI::App& app) {
  const auto path = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("restore", "Put a backup in the store's place, and keep the old store aside");
  command->add_option("file", *path, "A file that `loftwire backup` made")->required();
  command->footer("Stop the server first.\n\nExample:\n  loftwire restore loftwire-2026-05-14.db");
  return {command, [=](const Context& context) { return run_restore(*path, context); }};
}

}  // namespace loftwire::cli
