#include "cli/bench/bench.hpp"

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "cli/command.hpp"
#include "physics/batch/batch.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* bench_examples = R"(Examples:
  loftwire bench physics
  loftwire bench venue
  loftwire bench venue --parts bays --bays 100 --seconds 15
  loftwire bench course export.geojson
  loftwire bench nets
  loftwire bench store --shots 100000)";

struct BenchOptions {
  PhysicsBench physics;
  VenueBench venue;
  int stored_shots = 1'000'000;
  std::string course_file;
};

void print_figures(const Figures& figures, Format format) {
  JsonWriter json;
  json.begin_object();
  if (format == Format::csv) std::cout << "figure,value\n";
  for (const Figure& figure : figures) {
    const bool is_number = figure.text.empty();
    is_number ? json.key(figure.key).number(figure.value, 3) : json.key(figure.key).string(figure.text);
    const int decimals = figure.value == std::round(figure.value) || figure.value >= 100 ? 0 : 2;
    const std::string shown =
        is_number ? fmt::format("{:.{}f}", figure.value, format == Format::csv ? 3 : decimals) : figure.text;
    if (format == Format::text) std::cout << fmt::format("{:<62}{:>12}\n", figure.label, shown);
    if (format == Format::csv) std::cout << figure.key << ',' << shown << '\n';
  }
  if (format == Format::json) std::cout << json.end_object().take() << '\n';
}

}  // namespace

Command add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App* command = app.add_subcommand("bench", "Measure this machine, with default settings");
  command->require_subcommand(1)->fallthrough()->footer(bench_examples);

  CLI::App* physics =
      command->add_subcommand("physics", "A mixed bag of shots by the baseline, single and batch paths");
  physics->add_option("--shots", options->physics.shots, "How many")
      ->check(CLI::Range(100, 2'000'000))
      ->capture_default_str();
  physics->add_option("--instruction-set", options->physics.instruction_set, "For the batch path; by default the best")
      ->check(CLI::IsMember(physics::instruction_sets()));
  physics->add_flag("--single-only", options->physics.single_only,
                    "Fly each shot once by the single path, for a profiler");

  CLI::App* venue = command->add_subcommand("venue", "A server of its own under load, over loopback");
  venue->add_option("--parts", options->venue.parts, "Which to run")
      ->check(CLI::IsMember(VenueBench().parts))
      ->capture_default_str();
  venue->add_option("--bays", options->venue.bays, "The sizes of venue to try")
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  venue->add_option("--seconds", options->venue.seconds, "How long bays hit for; the other parts take a sixth of it")
      ->check(CLI::Range(0.1, 600.0))
      ->capture_default_str();

  CLI::App* store = command->add_subcommand("store", "A large history, in a temporary folder");
  store->add_option("--shots", options->stored_shots, "How many to store; each takes about 1 kB")
      ->check(CLI::Range(1000, 10'000'000))
      ->capture_default_str();

  CLI::App* course = command->add_subcommand("course", "What a shot costs on a course, against one on the range");
  course->add_option("file", options->course_file, "A course file or GeoJSON; by default the shipped course");

  CLI::App* nets = command->add_subcommand("nets", "What a shot costs over a net, into one, and into a goal");

  return {command, [=](const Context& context) {
            if (physics->parsed()) print_figures(bench_physics(options->physics), context.format);
            if (venue->parsed()) print_figures(bench_venue(options->venue), context.format);
            if (store->parsed()) print_figures(bench_store(options->stored_shots), context.format);
            if (course->parsed()) print_figures(bench_course(options->course_file), context.format);
            if (nets->parsed()) print_figures(bench_nets(), context.format);
            return 0;
          }};
}

}  // namespace loftwire::cli
