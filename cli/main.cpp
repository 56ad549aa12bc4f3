#include <cstdio>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "config/load.hpp"
#include "config/version.hpp"
#include "server/platform/desktop.hpp"
#include "server/platform/log.hpp"
#include "server/platform/process.hpp"

namespace loftwire::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_misuse = 2;

constexpr const char* main_examples = R"(Examples:
  loftwire serve                         run the server
  loftwire send --club 7i                hit a shot, as a launch monitor would
  loftwire watch                         follow shots in this terminal
  loftwire doctor                        find out why shots do not arrive
  loftwire simulate --speed 150 --vla 12 --spin 2700
  loftwire serve --help                  more about one command)";

/// The options that every command takes. All but --format are ways to give settings.
class CommonOptions {
 public:
  void add_to(CLI::App& command) {
    const std::map<std::string, Format> formats{{"text", Format::text}, {"json", Format::json}, {"csv", Format::csv}};
    const auto keep = [this, formats](const std::string& name) { format_ = formats.at(name); };
    command.add_option_function<std::string>("--format", keep, "How to print results")
        ->check(CLI::IsMember({"text", "json", "csv"}));

    const auto setting = [&](const std::string& flag, auto& value, const std::string& type, const std::string& help) {
      return command.add_option(flag, value, help)->type_name(type)->allow_extra_args(false)->group("Settings");
    };
    setting("--config", sources_.file, "FILE", "Read settings from a JSON file");
    setting("--set", sources_.assignments, "KEY=VALUE", "Change one setting; `loftwire config` lists them");
    setting("--data-dir", shortcuts_["data_dir"], "DIR", "Where Loftwire keeps its data");
    setting("--monitor-port", monitor_ports_, "PORT", "The port for launch monitors; repeat it for several");
    setting("--stream-port", shortcuts_["stream.port"], "PORT", "The port of the display stream");
    setting("--http-port", shortcuts_["http.port"], "PORT", "The HTTP port");
    setting("--log-level", shortcuts_["log.level"], "LEVEL", "trace, debug, info, warn, error or off");
    command.add_flag("--lan", lan_, "Listen on every network interface, not only loopback")->group("Settings");
  }

  Context context() const {
    config::Sources sources = sources_;
    sources.environment = server::platform::environment();
    for (const auto& [key, value] : shortcuts_) {
      if (!value.empty()) sources.assignments.push_back(fmt::format("{}={}", key, value));
    }
    if (!monitor_ports_.empty()) {
      sources.assignments.push_back(fmt::format("monitor.ports=[{}]", fmt::join(monitor_ports_, ",")));
    }
    if (lan_) sources.assignments.emplace_back(R"(bind=["0.0.0.0","::"])");
    return {from_flags([&] { return config::load_settings(sources); }), format_, sources};
  }

 private:
  config::Sources sources_;
  std::map<std::string, std::string> shortcuts_;
  std::vector<std::string> monitor_ports_;
  bool lan_ = false;
  Format format_ = Format::text;
};

int run_command_line(const std::vector<std::string>& arguments) {
  CLI::App app("Loftwire, an open golf simulator server: a launch monitor's shot in, the ball's flight out.",
               "loftwire");
  app.set_version_flag("--version", fmt::format("loftwire {}", config::version()));
  app.require_subcommand(0, 1);
  CommonOptions common;
  std::vector<Command> commands;
  for (const auto add : {add_serve,      add_send,    add_watch,       add_doctor,         add_simulate,
                         add_swing,      add_clubs,   add_validate,    add_calibrate,      add_fit_ground,
                         add_import,     add_imports, add_edit,        add_players,        add_export,
                         add_stats,      add_rounds,  add_handicap,    add_strokes_gained, add_drills,
                         add_compare,    add_events,  add_booking,     add_yardage_card,   add_why,
                         add_plays_like, add_caddie,  add_best_launch, add_read_putt,      add_putting_pace,
                         add_netcheck,   add_backup,  add_restore,     add_course,         add_bench,
                         add_config}) {
    commands.push_back(add(app));
  }
#ifdef _WIN32
  for (const auto add : {add_desktop, add_licences}) commands.push_back(add(app));
#endif
  for (const Command& command : commands) common.add_to(*command.app);
  app.footer(main_examples);

  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes them in reverse.
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_misuse;
  }
  for (const Command& command : commands) {
    if (!command.app->parsed()) continue;
    server::log_warnings_to_stderr();
    const int status = command.run(common.context());
    if (!std::cout.flush()) throw std::runtime_error("the results could not be written in full");
    return status;
  }
  std::fputs(app.help().c_str(), stderr);
  return exit_misuse;
}

int report_failure([[maybe_unused]] const std::vector<std::string>& arguments, const std::exception& error,
                   int exit_code) {
  std::fprintf(stderr, "loftwire: %s\n", error.what());
#ifdef _WIN32
  if (!arguments.empty() && arguments.front() == "desktop" && server::platform::started_from_the_desktop()) {
    server::platform::show_error(fmt::format("Loftwire cannot run: {}", error.what()));
  }
#endif
  return exit_code;
}

}  // namespace
}  // namespace loftwire::cli

int main(int argc, char** argv) {
  namespace cli = loftwire::cli;
  std::vector<std::string> arguments;
  try {
    arguments = loftwire::server::platform::start_program(argc, argv);
    return cli::run_command_line(arguments);
  } catch (const cli::UsageError& error) {
    return cli::report_failure(arguments, error, cli::exit_misuse);
  } catch (const std::exception& error) {
    return cli::report_failure(arguments, error, cli::exit_failure);
  }
}
