#pragma once

#include <functional>
#include <stdexcept>

#include "base/error.hpp"
#include "config/load.hpp"

namespace CLI {
class App;
}

namespace loftwire::cli {

enum class Format { text, json, csv };

/// What the options that every command takes come to.
struct Context {
  config::Settings settings;
  Format format = Format::text;
  config::Sources sources;  ///< Where the settings came from.
};

/// The command line is wrong, so the exit code is 2. Any other exception gives 1.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `read` on something from the command line, and makes its refusal a UsageError.
template <typename Read>
auto from_flags(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

struct Command {
  CLI::App* app;
  std::function<int(const Context&)> run;  ///< Returns the exit code.
};

/// Each adds its subcommand and own options to `app`. main() adds the common ones: settings, ports and --format.
Command add_serve(CLI::App& app);
Command add_send(CLI::App& app);
Command add_watch(CLI::App& app);
Command add_doctor(CLI::App& app);
Command add_simulate(CLI::App& app);
Command add_calibrate(CLI::App& app);
Command add_fit_ground(CLI::App& app);
Command add_validate(CLI::App& app);
Command add_import(CLI::App& app);
Command add_imports(CLI::App& app);
Command add_edit(CLI::App& app);
Command add_players(CLI::App& app);
Command add_export(CLI::App& app);
Command add_stats(CLI::App& app);
Command add_backup(CLI::App& app);
Command add_restore(CLI::App& app);
Command add_rounds(CLI::App& app);
Command add_handicap(CLI::App& app);
Command add_strokes_gained(CLI::App& app);
Command add_drills(CLI::App& app);
Command add_compare(CLI::App& app);
Command add_events(CLI::App& app);
Command add_booking(CLI::App& app);
Command add_swing(CLI::App& app);
Command add_clubs(CLI::App& app);
Command add_course(CLI::App& app);
Command add_yardage_card(CLI::App& app);
Command add_why(CLI::App& app);
Command add_plays_like(CLI::App& app);
Command add_caddie(CLI::App& app);
Command add_best_launch(CLI::App& app);
Command add_read_putt(CLI::App& app);
Command add_putting_pace(CLI::App& app);
Command add_netcheck(CLI::App& app);
Command add_bench(CLI::App& app);
Command add_config(CLI::App& app);
/// Only on Windows.
Command add_desktop(CLI::App& app);
Command add_licences(CLI::App& app);

}  // namespace loftwire::cli
