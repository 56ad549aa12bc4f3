#include <filesystem>
#include <future>
#include <iostream>
#include <memory>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "analysis/fit/calibration.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/shot_files.hpp"
#include "cli/output/error_table.hpp"
#include "config/file.hpp"
#include "formats/json/ball_profile.hpp"
#include "golf/bay.hpp"

namespace loftwire::cli {
namespace {

/// More would fit no better, and take minutes.
constexpr std::size_t max_calibration_shots = 10'000;

struct CalibrateOptions {
  std::string file;
  std::string out;
};

/// A guessed spin would teach the ball our guess's errors. A long file is thinned evenly.
std::vector<analysis::ReferenceShot> shots_to_fit(const std::string& file, const physics::Conditions& conditions) {
  std::vector<analysis::ReferenceShot> shots = read_reference_shots(file, conditions);
  const std::string name = shot_file_name(file);
  if (const auto guessed = std::erase_if(shots, [](const auto& shot) { return shot.spin_estimated; })) {
    fmt::print(stderr, "{}: {} rows without spin are left out\n", name, guessed);
  }
  if (shots.size() < analysis::Calibration::min_shots) {
    throw InputError(fmt::format("{} has {} shots with spin and an outcome; calibrating takes at least {}", name,
                                 shots.size(), analysis::Calibration::min_shots));
  }
  if (shots.size() > max_calibration_shots) {
    fmt::print(stderr, "{}: using {} of its {} shots, evenly spread\n", name, max_calibration_shots, shots.size());
    for (std::size_t i = 0; i < max_calibration_shots; ++i) shots[i] = shots[i * shots.size() / max_calibration_shots];
    shots.resize(max_calibration_shots);
  }
  return shots;
}

void run_with_progress(analysis::Calibration& calibration) {
  std::vector<std::future<void>> jobs;
  for (std::size_t job = 0; job < analysis::Calibration::jobs; ++job) {
    jobs.push_back(std::async(std::launch::async, [&calibration, job] { calibration.run(job); }));
  }
  int shown = 0;
  fmt::print(stderr, "Fitting:");
  for (std::future<void>& job : jobs) {
    for (bool done = false; !done;) {
      done = job.wait_for(std::chrono::milliseconds(200)) == std::future_status::ready;
      while (shown + 10 <= calibration.progress() * 100) fmt::print(stderr, " {}%", shown += 10);
    }
    job.get();
  }
  fmt::print(stderr, "\n");
}

void print_calibration(const CalibrateOptions& options, const Context& context, const analysis::Accuracy& before,
                       const analysis::Calibration& calibration) {
  const analysis::Accuracy after = calibration.cross_validated();
  const int misreads = calibration.fit().misread_rows;
  if (context.format == Format::csv) {
    std::cout << error_csv_header << error_csv_rows("before", before, Bands::hidden)
              << error_csv_rows("after", after, Bands::hidden);
  } else if (context.format == Format::json) {
    JsonWriter out;
    out.begin_object().key("profile").string(options.out).key("shots").integer(static_cast<int>(before.shots()));
    out.key("misread_rows").integer(misreads).key("folds").integer(analysis::Calibration::folds);
    write_errors(out.key("before"), before, Bands::hidden);
    write_errors(out.key("after"), after, Bands::hidden);
    std::cout << out.end_object().take() << '\n';
  } else {
    std::cout << fmt::format("Before, with the {} ball\n{}\n", context.settings.conditions.ball->name,
                             error_table_text(before, Bands::hidden))
              << fmt::format("After, cross-validated: each shot is predicted by a fit that did not see it\n{}\n",
                             error_table_text(after, Bands::hidden))
              << fmt::format("Rows that look misread: {}. They count above, but not in the fit.\n", misreads)
              << fmt::format("Play with it: loftwire serve --set ball.profile={}\n", printable(options.out));
  }
}

int run_calibrate(const CalibrateOptions& options, const Context& context) {
  const std::filesystem::path out = options.out;
  if (std::error_code ignored; std::filesystem::equivalent(options.file, out, ignored)) {
    throw UsageError("--out names the file of shots; give the profile a file of its own");
  }
  // Monitors report what a shot would do on level ground of one kind, whatever our range looks like.
  physics::Conditions conditions = context.settings.conditions;
  conditions.landscape = physics::flat_landscape();
  conditions = golf::without_soft_bodies(std::move(conditions));
  conditions.zone = {};
  const std::vector<analysis::ReferenceShot> shots = shots_to_fit(options.file, conditions);
  analysis::Calibration calibration(*conditions.ball, shots);
  run_with_progress(calibration);

  physics::BallProfile ball = calibration.fit().ball;
  ball.name = printable(out.stem().string(), golf::max_name_bytes / 2);
  ball.description = fmt::format("Fitted by loftwire calibrate to {} shots of {}, starting from {}.", shots.size(),
                                 shot_file_label(options.file), conditions.ball->name);
  config::write_file(out, formats::ball_profile_text(ball));
  print_calibration(options, context, analysis::accuracy_of(shots), calibration);
  return 0;
}

}  // namespace

Command add_calibrate(CLI::App& app) {
  const auto options = std::make_shared<CalibrateOptions>();
  CLI::App* command = app.add_subcommand("calibrate", "Fit a ball profile to a file of shots with known outcomes");
  command->add_option("file", options->file, "Shots, with carry or any other outcome; - is standard input")->required();
  command->add_option("--out", options->out, "Where to write the profile")->type_name("PROFILE")->required();
  command->footer(R"(The fit starts from ball.profile, in the air of the settings, on level ground.surface.

Examples:
  loftwire calibrate my-monitor.csv --out mine.json
  loftwire calibrate denver.csv --out mine.json --set air.altitude_m=1600
  loftwire serve --set ball.profile=mine.json)");
  return {command, [options](const Context& context) { return run_calibrate(*options, context); }};
}

}  // namespace loftwire::cli
