#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "config/load.hpp"
#include "config/shipped.hpp"

namespace loftwire::cli {
namespace {

struct ConfigOptions {
  std::string file;
  bool example = false;
};

int run_config(const ConfigOptions& options, const Context& context) {
  if (context.format == Format::csv) throw UsageError("config prints JSON; it has no CSV form");
  if (options.example) {
    fmt::print("{}", config::shipped_file("loftwire.example.json"));
  } else if (options.file.empty()) {
    fmt::print("{}\n", config::settings_text(context.settings));
  } else {
    config::load_settings({.file = options.file});
    fmt::print(stderr, "{} is valid\n", options.file);
  }
  return 0;
}

}  // namespace

Command add_config(CLI::App& app) {
  const auto options = std::make_shared<ConfigOptions>();
  CLI::App* command = app.add_subcommand("config", "Print the settings in effect, or check a settings file");
  command->add_option("file", options->file, "A settings file to check");
  command->add_flag("--example", options->example, "Print a settings file that explains every key");
  command->footer(R"(Examples:
  loftwire config --set air.altitude_m=1600
  loftwire config --example > loftwire.json
  loftwire config loftwire.json)");
  return {command, [options](const Context& context) { return run_config(*options, context); }};
}

}  // namespace loftwire::cli
