#include "server/store/backup.hpp"

#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/command.hpp"

namespace loftwire::cli {
namespace {

int run_backup(const std::string& path, const Context& context) {
  server::back_up_store(context.settings.data_dir, path);
  fmt::print(stderr, "Saved {0}. To go back to it, stop the server and run: loftwire restore {0}\n",
             printable(path, 4096));
  return 0;
}

}  // namespace

Command add_backup(CLI::App& app) {
  const auto path = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("backup", "Copy the whole store to one file, even while the server runs");
  command->add_option("file,--out", *path, "The file to make")->required();
  command->footer("Example:\n  loftwire backup loftwire-2026-05-14.db");
  return {command, [=](const Context& context) { return run_backup(*path, context); }};
}

}  // namespace loftwire::cli
