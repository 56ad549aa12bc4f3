#include <filesystem>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "server/store/open_store.hpp"
#include "server/store/store.hpp"

namespace loftwire::cli {
namespace {

int run_backup(const std::string& path, const Context& context) {
  namespace fs = std::filesystem;
  const std::string name = printable(path);
  if (fs::exists(path)) throw std::runtime_error(name + " exists already; a backup never replaces a file");
  if (!fs::exists(server::store_file(context.settings.data_dir))) {
    throw std::runtime_error("there is no store in " + printable(context.settings.data_dir));
  }
  const std::string draft = fs::absolute(path + ".part");
  fs::remove(draft);
  server::Store(context.settings).database().run("VACUUM INTO ?", {draft});
  fs::rename(draft, path);
  fmt::print(stderr, "Saved {}. To restore it, stop the server and make it shots.db in an empty data folder.\n", name);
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
