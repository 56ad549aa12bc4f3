#include <algorithm>
#include <filesystem>
#include <iostream>
#include <memory>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "analysis/rating.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/output/plot_file.hpp"
#include "cli/output/result_printer.hpp"
#include "config/courses.hpp"
#include "config/file.hpp"
#include "formats/json/landscape.hpp"
#include "formats/read_course.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/svg/course_map.hpp"
#include "physics/units.hpp"
#include "protocol/json/rating.hpp"
#include "protocol/tables/league_tables.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* course_examples = R"(Examples:
  loftwire course check map.osm --svg map.svg
  loftwire course rate kestrel-ridge
  loftwire course check club.geojson --course "Old Course" --out old-course.json
  loftwire course check export.geojson --heightmap hills.png --height-m 40 --bbox 14.47,35.87,14.49,35.88)";

struct CourseCheckOptions {
  std::string file;
  formats::CourseOptions reading;
  std::string heightmap;
  double height_m = 0;
  std::vector<double> bbox;
  std::string svg;
  std::string out;
};

void refuse_overwriting_input(const CourseCheckOptions& options) {
  for (const std::string& output : {options.out, options.svg}) {
    for (const std::string& input : {options.file, options.heightmap}) {
      if (std::error_code ignored; std::filesystem::equivalent(input, output, ignored)) {
        throw UsageError(printable(output) + " is being read; write to another file");
      }
    }
  }
}

formats::CourseReading reading_to_check(const CourseCheckOptions& options) {
  const std::filesystem::path path = options.file;
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
    if (const auto course = config::shipped_course(options.file)) {
      if (!options.heightmap.empty())
        throw UsageError("a shipped course has its own terrain; --heightmap goes with a map");
      return {course->plan()};
    }
    if (!std::filesystem::exists(path, ignored)) {
      throw InputError(fmt::format("{} is neither a file nor a shipped course ({})", printable(options.file),
                                   fmt::join(config::shipped_course_ids(), ", ")));
    }
  }
  formats::CourseOptions how = options.reading;
  if (!options.heightmap.empty()) {
    how.heightmap = {config::read_file(options.heightmap, config::max_course_heightmap_bytes), options.height_m};
    if (!options.bbox.empty()) std::ranges::copy(options.bbox, how.heightmap->bbox.emplace().begin());
  }
  return config::read_course_at(path, std::move(how));
}

long yards_of(const golf::Hole& hole) { return std::lround(length_of(hole, hole.tees.front()) / physics::units::yard); }

void print_course_text(const formats::CourseReading& reading) {
  const golf::CoursePlan& plan = reading.plan;
  std::cout << plan.name << '\n' << plan.credit << (plan.credit.empty() ? "" : "\n") << "\n Hole  Par  Yards  Tees\n";
  int par = 0;
  long yards = 0;
  for (const golf::Hole& hole : plan.holes) {
    std::cout << fmt::format("{:>5}{:>5}{:>7}{:>6}{}{}\n", hole.number, hole.par, yards_of(hole), hole.tees.size(),
                             hole.name.empty() ? "" : "  ", hole.name);
    par += hole.par;
    yards += yards_of(hole);
  }
  std::cout << fmt::format("Total{:>5}{:>7}\n", par, yards);
  if (plan.landscape.has_solids()) {
    std::cout << fmt::format("\n{} and {}\n", count_text(plan.landscape.trees.size(), "tree"),
                             count_text(plan.landscape.buildings.size(), "building"));
  }
  if (!reading.warnings.empty()) std::cout << "\nWarnings\n";
  for (const std::string& warning : reading.warnings) std::cout << "- " << warning << '\n';
  if (!reading.other_courses.empty()) std::cout << "\nChoose another course with --course NAME\n";
}

void print_course_csv(const formats::CourseReading& reading) {
  std::cout << "hole,par,length_yd,tees,name\n";
  for (const golf::Hole& hole : reading.plan.holes) {
    std::cout << fmt::format("{},{},{},{},{}\n", hole.number, hole.par, yards_of(hole), hole.tees.size(),
                             formats::shotfile::csv_cell(hole.name));
  }
  for (const std::string& warning : reading.warnings) fmt::print(stderr, "{}\n", warning);
}

int run_course_check(const CourseCheckOptions& options, Format format) {
  refuse_overwriting_input(options);
  const formats::CourseReading reading = reading_to_check(options);
  if (!options.svg.empty()) config::write_file(options.svg, formats::svg::course_map(reading.plan));
  if (!options.out.empty()) config::write_file(options.out, formats::course_file_text(reading.plan));
  if (format == Format::text) print_course_text(reading);
  if (format == Format::csv) print_course_csv(reading);
  if (format == Format::json) std::cout << formats::course_report("", reading) << '\n';
  return 0;
}

int run_course_rate(const CourseCheckOptions& options, Format format) {
  const auto course = std::make_shared<const golf::Course>("", reading_to_check(options).plan);
  const int threads = static_cast<int>(std::thread::hardware_concurrency());
  print_document(protocol::rating_document(analysis::rate_course(course, threads, /*stop=*/false).value()), format,
                 protocol::rating_table);
  return 0;
}

}  // namespace

Command add_course(CLI::App& app) {
  const auto options = std::make_shared<CourseCheckOptions>();
  CLI::App* command =
      app.add_subcommand("course", "Check a course file or an OpenStreetMap export, draw it, or rate it");
  command->require_subcommand(1)->fallthrough()->footer(course_examples);

  CLI::App* check = command->add_subcommand("check", "List a course's holes, and all that had to be guessed");
  CLI::App* rate = command->add_subcommand("rate", "Give each tee a rating and a slope, by playing it many times");
  for (CLI::App* each : {check, rate}) {
    each->add_option("file", options->file,
                     "An .osm file, Overpass JSON, GeoJSON, a course file, or the id of a shipped course")
        ->required();
    each->add_option("--course", options->reading.pick, "Which of several in the file; by default the fullest")
        ->type_name("NAME");
  }
  check->add_option("--name", options->reading.name, "For a course that has none; by default the file's")
      ->type_name("NAME");
  add_plot_option(*check, options->svg, "Draw a map");
  check->add_option("--out", options->out, "Write it as a course file, to edit or upload")->type_name("FILE");
  CLI::Option* picture =
      check->add_option("--heightmap", options->heightmap, "A grey picture of the ground, with north at the top")
          ->type_name("FILE.png");
  CLI::Option* height = check->add_option("--height-m", options->height_m, "Its height from black to white")
                            ->check(CLI::Range(0.0, formats::max_heightmap_m))
                            ->needs(picture);
  picture->needs(height);
  check->add_option("--bbox", options->bbox, "Its edges: west, south, east, north; by default those of the map")
      ->type_name("DEGREES")
      ->expected(4)
      ->delimiter(',')
      ->needs(picture);
  return {command, [=](const Context& context) {
            return (rate->parsed() ? run_course_rate : run_course_check)(*options, context.format);
          }};
}

}  // namespace loftwire::cli
