#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "analysis/fit/ground_fit.hpp"
#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/shot_files.hpp"
#include "config/file.hpp"
#include "formats/json/surfaces.hpp"
#include "formats/table.hpp"

namespace loftwire::cli {
namespace {

struct FitGroundOptions {
  std::string file;
  std::string out;
};

std::string checks_json(const std::vector<analysis::CheckedSurface>& checked) {
  JsonWriter out;
  out.begin_object().key("checks").begin_array();
  for (const auto& [surface, checks] : checked) {
    for (const analysis::GroundCheck& check : checks) {
      out.begin_object().key("surface").string(surface).key("what").string(check.what);
      out.key("wanted")
          .number(check.wanted)
          .key("got")
          .number(check.got)
          .key("tolerance")
          .number(check.tolerance)
          .end_object();
    }
  }
  return out.end_array().end_object().take() + '\n';
}

formats::Table checks_table(const std::vector<analysis::CheckedSurface>& checked) {
  formats::Table table{"The ground against what was measured, or is estimated:",
                       {{"Surface", "surface"},
                        {"What", "what", /*is_text=*/true},
                        {"Wanted", "wanted"},
                        {"Got", "got"},
                        {"Tolerance", "tolerance"}}};
  for (const auto& [surface, checks] : checked) {
    for (const analysis::GroundCheck& check : checks)
      table.rows.push_back(
          {surface, check.what, fixed(check.wanted, 1), fixed(check.got, 1), fixed(check.tolerance, 1)});
  }
  return table;
}

int run_fit_ground(const FitGroundOptions& options, const Context& context) {
  const auto ball = std::make_shared<physics::BallProfile>(*context.settings.conditions.ball);
  physics::SurfaceCatalogue fitted;
  if (!options.file.empty()) {
    if (std::error_code ignored; std::filesystem::equivalent(options.file, options.out, ignored)) {
      throw UsageError("--out names the file of shots; give the surfaces a file of their own");
    }
    std::vector<analysis::ReferenceShot> shots =
        read_reference_shots(options.file, {.air = context.settings.conditions.air});
    std::erase_if(shots, [](const auto& shot) { return shot.spin_estimated || !shot.reference.total_m; });
    if (shots.empty()) throw InputError(shot_file_name(options.file) + " has no shots with spin and a total");
    fitted = analysis::fit_ground(*ball, shots);
    config::write_file(options.out, formats::surface_catalogue_text(fitted));
    ball->turf = {};
    ball->surfaces = &fitted;
  }
  const std::vector<analysis::CheckedSurface> checked = analysis::check_ground(ball);
  switch (context.format) {
    case Format::text: std::cout << checks_table(checked).text(); break;
    case Format::csv: std::cout << checks_table(checked).csv(); break;
    case Format::json: std::cout << checks_json(checked); break;
  }
  return 0;
}

}  // namespace

Command add_fit_ground(CLI::App& app) {
  const auto options = std::make_shared<FitGroundOptions>();
  CLI::App* command =
      app.add_subcommand("fit-ground", "Check the ground against filmed bounces and published runs, or fit it to them");
  CLI::Option* file =
      command->add_option("file", options->file, "Shots with totals, for the fairway; without it nothing is fitted");
  file->needs(
      command->add_option("--out", options->out, "Where to write the surfaces")->type_name("FILE")->needs(file));
  command->footer(
      R"(The surfaces are compiled in, so a fit takes effect in the next build. To match your own monitor, use calibrate.

Examples:
  loftwire fit-ground
  loftwire fit-ground trackman_fit.csv --out config/data/surfaces.json)");
  return {command, [options](const Context& context) { return run_fit_ground(*options, context); }};
}

}  // namespace loftwire::cli
