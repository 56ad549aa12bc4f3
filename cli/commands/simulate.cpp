#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/flight_plot.hpp"
#include "cli/launch_flags.hpp"
#include "cli/shot_files.hpp"
#include "cli/shot_text.hpp"
#include "play/shape.hpp"
#include "play/shot.hpp"
#include "protocol/input_error.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/stream/shot_messages.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* simulate_examples = R"(Examples:
  loftwire simulate --speed 150 --vla 12 --hla 1 --spin 2800 --axis -5
  loftwire simulate --club I7 --set air.altitude_m=1600 --set wind.speed_mps=4
  loftwire simulate --input shots.csv --format csv
  echo '{"BallData":{"Speed":120,"VLA":16,"TotalSpin":7000}}' | loftwire simulate --input -)";

struct SimulateOptions {
  LaunchFlags launch;
  std::string input;
};

physics::Outcome outcome_of(const play::Shot& shot) {
  return physics::outcome_of(shot.strike.launch, shot.conditions, shot.stance);
}

void print_card(std::string_view title, const play::Shot& shot) {
  const physics::Trajectory trajectory = play::fly(shot);
  const physics::Outcome& outcome = trajectory.outcome();
  const auto shape = play::shape_name(shot.strike.launch.hla_deg, outcome.curve_m, outcome.carry_m, shot.hand);
  std::cout << shot_card(title, shot.strike, outcome, shape) << '\n' << flight_plot(trajectory);
}

int simulate_flags(const LaunchFlags& flags, const Context& context) {
  play::Shot shot{.conditions = context.settings.conditions};
  try {
    shot.strike = protocol::make_strike(flags.measured(), {"--speed", "--vla", "--hla", "--spin"});
  } catch (const protocol::InputError& error) {
    throw UsageError(error.what());
  }
  switch (context.format) {
    case Format::text: print_card("Shot", shot); break;
    case Format::json: std::cout << protocol::stream::summary_message(shot, outcome_of(shot)) << '\n'; break;
    case Format::csv: std::cout << outcome_csv_header << outcome_csv_row("1", outcome_of(shot)); break;
  }
  return 0;
}

/// Prints a file's shots as they are read. In text, one shot alone gets a card and several get a table.
class RowPrinter {
 public:
  explicit RowPrinter(Format format) : format_(format) {
    if (format_ == Format::csv) std::cout << outcome_csv_header;
  }

  void print(const std::string& id, const play::Shot& shot) {
    ++count_;
    switch (format_) {
      case Format::text: print_text(id, shot); break;
      case Format::json: print_json(id, shot); break;
      case Format::csv: std::cout << outcome_csv_row(id, outcome_of(shot)); break;
    }
  }

  void finish() const {
    if (format_ == Format::text && count_ == 1) print_card("Shot " + first_id_, first_);
  }

 private:
  void print_text(const std::string& id, const play::Shot& shot) {
    if (count_ == 1) {
      first_id_ = id;
      first_ = shot;
      return;
    }
    if (count_ == 2) std::cout << outcome_table_header() << outcome_table_row(first_id_, outcome_of(first_));
    std::cout << outcome_table_row(id, outcome_of(shot));
  }

  static void print_json(const std::string& id, const play::Shot& shot) {
    std::string summary = protocol::stream::summary_message(shot, outcome_of(shot));
    summary.insert(summary.size() - 1, R"(,"id":)" + protocol::JsonWriter().string(id).take());
    std::cout << summary << '\n';
  }

  Format format_;
  std::size_t count_ = 0;
  std::string first_id_;
  play::Shot first_;
};

int simulate_file(const std::string& path, const Context& context) {
  ShotFile file(path);
  RowPrinter printer(context.format);
  while (const std::optional<protocol::shotfile::ShotRow> row = file.next()) {
    printer.print(row->id, {.strike = row->strike, .conditions = row->weather.over(context.settings.conditions)});
  }
  printer.finish();
  return file.had_bad_rows() ? 1 : 0;
}

int run_simulate(const SimulateOptions& options, const Context& context) {
  const bool has_input = !options.input.empty();
  if (options.launch.given() == has_input) {
    throw UsageError("simulate takes either a shot (--speed and --vla, or --club) or a file (--input)");
  }
  const int status = has_input ? simulate_file(options.input, context) : simulate_flags(options.launch, context);
  if (!std::cout.flush()) throw std::runtime_error("the results could not be written in full");
  return status;
}

}  // namespace

Command add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand("simulate", "Fly one shot, or a file of shots, with no server");
  options->launch.add_to(*command);
  command->add_option("--input", options->input, "CSV, JSON Lines or Open Connect messages; - is standard input")
      ->type_name("FILE");
  command->footer(simulate_examples);
  return {command, [options](const Context& context) { return run_simulate(*options, context); }};
}

}  // namespace loftwire::cli
