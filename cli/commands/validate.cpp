#include <cstdint>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/shot_files.hpp"
#include "cli/output/error_table.hpp"
#include "cli/output/plot_file.hpp"
#include "formats/svg/accuracy_chart.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* validate_examples = R"(Examples:
  loftwire validate shots.csv
  loftwire validate indoor.csv outdoor.csv --plot accuracy.svg
  loftwire validate shots.csv --set ball.profile=range --format csv)";

constexpr const char* validate_key =
    "Bias is predicted less reference. Mean error and 95th (percentile) ignore the sign.\n";

struct ValidateOptions {
  std::vector<std::string> files;
  std::string plot;
};

void print_errors(const std::string& name, const analysis::Accuracy& accuracy, const Context& context) {
  switch (context.format) {
    case Format::text:
      std::cout << fmt::format("{}: {}\n{}\n", name, count_text(accuracy.shots(), "shot"), error_table_text(accuracy));
      break;
    case Format::json: {
      JsonWriter out;
      out.begin_object().key("file").string(name).key("ball").string(context.settings.conditions.ball->name);
      write_errors(out.key("shots").integer(static_cast<std::int64_t>(accuracy.shots())).key("errors"), accuracy);
      std::cout << out.end_object().take() << '\n';
      break;
    }
    case Format::csv: std::cout << error_csv_rows(name, accuracy); break;
  }
}

int run_validate(const ValidateOptions& options, const Context& context) {
  if (!options.plot.empty() && options.files.size() > formats::svg::palette.size()) {
    throw UsageError(fmt::format("--plot draws at most {} files", formats::svg::palette.size()));
  }
  const physics::Conditions& conditions = context.settings.conditions;
  if (context.format == Format::csv) std::cout << error_csv_header;

  std::vector<formats::svg::NamedAccuracy> plotted;
  std::size_t judged = 0;
  for (const std::string& path : options.files) {
    try {
      analysis::Accuracy accuracy = analysis::accuracy_of(read_reference_shots(path, conditions));
      print_errors(shot_file_name(path), accuracy, context);
      ++judged;
      if (!options.plot.empty()) plotted.push_back({shot_file_label(path), std::move(accuracy)});
    } catch (const InputError& error) {
      std::cerr << "loftwire: " << error.what() << '\n';
    }
  }
  if (context.format == Format::text && judged > 0) std::cout << validate_key;
  if (!plotted.empty()) {
    const std::string subtitle =
        fmt::format("Ball: {}. A shot on the dashed line agrees with its reference.", conditions.ball->name);
    write_plot(options.plot, formats::svg::accuracy_chart(plotted, subtitle));
  }
  return judged == options.files.size() ? 0 : 1;
}

}  // namespace

Command add_validate(CLI::App& app) {
  const auto options = std::make_shared<ValidateOptions>();
  CLI::App* command = app.add_subcommand("validate", "Measure how far Loftwire falls from shots with known outcomes");
  command->add_option("files", options->files, "Tables of shots with outcomes such as carry_yd; - is standard input")
      ->type_name("FILE")
      ->required();
  add_plot_option(*command, options->plot, "Draw predicted against reference");
  command->footer(validate_examples);
  return {command, [options](const Context& context) { return run_validate(*options, context); }};
}

}  // namespace loftwire::cli
