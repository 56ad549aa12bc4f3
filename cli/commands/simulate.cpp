#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "analysis/batch_simulator.hpp"
#include "base/number.hpp"
#include "cli/command.hpp"
#include "cli/input/launch_flags.hpp"
#include "cli/input/shot_files.hpp"
#include "cli/output/plot_file.hpp"
#include "cli/output/shot_printer.hpp"
#include "formats/svg/shot_chart.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* simulate_examples = R"(Examples:
  loftwire simulate --speed 150 --vla 12 --hla 1 --spin 2800 --axis -5
  loftwire simulate --club I7 --set air.altitude_m=1600 --set wind.speed_mps=4
  loftwire simulate --club PW --set ground.surface=green --diagnostics --plot wedge.svg
  loftwire simulate --input shots.csv --format csv
  echo '{"BallData":{"Speed":120,"VLA":16,"TotalSpin":7000}}' | loftwire simulate --input -)";

/// A shorter step only takes longer. A longer one spans most of a chip.
constexpr double shortest_step_s = 0.0001;
constexpr double longest_step_s = 1;

struct SimulateOptions {
  LaunchFlags launch;
  std::string input;
  bool fast = false;
  bool diagnostics = false;
  bool club_estimates = false;
  std::string plot;
  std::string integrator = "rk4";
  std::string step = fmt::format("{}", physics::Integrator{}.step_s);
};

physics::Integrator integrator_of(const SimulateOptions& options) {
  const std::optional<double> step_s = parse_number(options.step);
  if (!step_s || *step_s < shortest_step_s || *step_s > longest_step_s) {
    throw UsageError(
        fmt::format("--step takes a number of seconds from {:g} to {:g}", shortest_step_s, longest_step_s));
  }
  using Method = physics::Integrator::Method;
  return {.method = options.integrator == "euler" ? Method::euler : Method::rk4, .step_s = *step_s};
}

std::string launch_caption(const physics::Launch& launch) {
  return fmt::format("{:.1f} mph · launch {:.1f}° · direction {:.1f}° · spin {:.0f} rpm · axis {:.1f}°",
                     launch.speed_mps / physics::units::mph, launch.vla_deg, launch.hla_deg, launch.spin_rpm,
                     launch.axis_deg);
}

/// Prints shots, and draws the first of them if a plot is wanted.
class Simulation {
 public:
  Simulation(const SimulateOptions& options, const physics::Integrator& integrator, Format format)
      : plot_(options.plot),
        integrator_(integrator),
        printer_(format, options.diagnostics, options.club_estimates, integrator) {}

  void play(const std::string& id, const golf::Shot& shot) { show(id, shot, golf::outcome_of(shot, integrator_)); }

  void show(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) {
    printer_.print(id, shot, outcome);
    ++shots_;
    if (!plot_.empty() && !chart_.full()) chart_.add(id, golf::fly(shot, integrator_), shot.conditions);
  }

  void finish(std::string caption) const {
    printer_.finish();
    if (plot_.empty() || shots_ == 0) return;
    if (constexpr std::size_t limit = formats::svg::ShotChart::max_shots; shots_ > limit) {
      const std::string part = fmt::format("the first {} of {} shots", limit, shots_);
      std::cerr << "the plot shows " << part << '\n';
      caption += ": " + part;
    }
    write_plot(plot_, chart_.chart(caption));
  }

 private:
  std::string plot_;
  physics::Integrator integrator_;
  ShotPrinter printer_;
  formats::svg::ShotChart chart_;
  std::size_t shots_ = 0;
};

int simulate_flags(const SimulateOptions& options, const physics::Integrator& integrator, const Context& context) {
  const physics::Conditions& conditions = context.settings.conditions;
  const golf::Shot shot{.strike = options.launch.strike(*conditions.ball), .conditions = conditions};
  Simulation simulation(options, integrator, context.format);
  simulation.play("", shot);
  simulation.finish(launch_caption(shot.strike.launch));
  return 0;
}

/// By the batch path, as many rows at a time as stay in the processor's cache.
void simulate_fast(ShotFile& file, const physics::Conditions& set, Simulation& simulation) {
  constexpr std::size_t rows_at_a_time = 512;
  std::vector<std::string> ids;
  std::vector<golf::Strike> strikes;
  std::vector<physics::Launch> launches;
  std::vector<physics::Conditions> conditions;
  golf::Shot shot;
  do {
    ids.clear();
    strikes.clear();
    launches.clear();
    conditions.clear();
    while (ids.size() < rows_at_a_time) {
      std::optional<formats::shotfile::ShotRow> row = file.next();
      if (!row) break;
      ids.push_back(std::move(row->id));
      strikes.push_back(struck_with(*set.ball, row->strike));
      launches.push_back(strikes.back().launch);
      conditions.push_back(row->weather.over(set));
    }
    const std::vector<physics::Outcome> outcomes = analysis::fly_each(launches, conditions);
    for (std::size_t i = 0; i < ids.size(); ++i) {
      shot.strike = strikes[i];
      shot.conditions = std::move(conditions[i]);
      simulation.show(ids[i], shot, outcomes[i]);
    }
  } while (ids.size() == rows_at_a_time);
}

int simulate_file(const SimulateOptions& options, const physics::Integrator& integrator, const Context& context) {
  ShotFile file(options.input);
  Simulation simulation(options, integrator, context.format);
  const physics::Conditions& set = context.settings.conditions;
  if (options.fast) {
    simulate_fast(file, set, simulation);
  } else {
    while (const std::optional<formats::shotfile::ShotRow> row = file.next()) {
      simulation.play(row->id, {.strike = struck_with(*set.ball, row->strike), .conditions = row->weather.over(set)});
    }
  }
  simulation.finish(shot_file_label(options.input));
  return file.had_bad_rows() ? 1 : 0;
}

int run_simulate(const SimulateOptions& options, const Context& context) {
  const bool has_input = !options.input.empty();
  if (options.launch.given() == has_input) {
    throw UsageError("simulate takes either a shot (--speed and --vla, or --club) or a file (--input)");
  }
  const physics::Integrator integrator = integrator_of(options);
  return has_input ? simulate_file(options, integrator, context) : simulate_flags(options, integrator, context);
}

}  // namespace

Command add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App* command = app.add_subcommand("simulate", "Fly one shot, or a file of shots, with no server");
  options->launch.add_to(*command);
  CLI::Option* input =
      command->add_option("--input", options->input, "CSV, JSON Lines or Open Connect messages; - is standard input")
          ->type_name("FILE");
  CLI::Option* fast =
      command->add_flag("--fast", options->fast, "Fly the file by the batch path, which is right to centimetres")
          ->needs(input);
  command->add_flag("--diagnostics", options->diagnostics, "Add the air, drag and lift, and the first impact");
  command->add_flag("--club-estimates", options->club_estimates,
                    "Add the face, path and club speed, estimated from the ball");
  add_plot_option(*command, options->plot, "Draw the flight from the side and from above");
  command->add_option("--integrator", options->integrator, "How the flight is stepped; euler is for comparison")
      ->check(CLI::IsMember({"rk4", "euler"}))
      ->excludes(fast)
      ->capture_default_str();
  command->add_option("--step", options->step, "The longest time step")
      ->type_name("SECONDS")
      ->excludes(fast)
      ->capture_default_str();
  command->footer(simulate_examples);
  return {command, [options](const Context& context) { return run_simulate(*options, context); }};
}

}  // namespace loftwire::cli
