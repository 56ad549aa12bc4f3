#include "server/store/import.hpp"

#include <array>
#include <iostream>
#include <memory>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/input/shot_files.hpp"
#include "cli/output/history_tables.hpp"
#include "cli/server_client.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* import_examples = R"(Examples:
  loftwire import DrivingRange.csv --player Sam
  loftwire import exports/*.xlsx
  loftwire import okand.csv --preview --column 3=ball_speed:kmh --column 4=launch_angle
  loftwire import range.csv --map-club "Stealth 2=DR" --map-club "Old faithful=I7:Spare 7"
  loftwire import --redo 4 --player Alex)";

struct ImportFlags {
  std::vector<std::string> paths;
  std::int64_t redo = 0;
  bool preview = false;
  std::optional<int> header_line;
  std::optional<std::string> ball_label;
  std::vector<std::string> tags;
  std::vector<std::string> columns;
  std::vector<std::string> clubs;
};

/// Splits "A=B:C", where ":C" may be left out.
std::array<std::string, 3> split_mapping(const std::string& text, std::string_view usage) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos) throw InputError(std::string(usage));
  const std::size_t colon = std::min(text.find(':', equals), text.size());
  return {text.substr(0, equals), text.substr(equals + 1, colon - equals - 1),
          text.substr(std::min(colon + 1, text.size()))};
}

server::ImportRequest import_request_of(const ImportFlags& flags, const server::NamedTexts& given) {
  server::ImportRequest request = server::read_import_request(given);
  Json& choices = request.choices;
  if (flags.header_line) choices["header_line"] = *flags.header_line;
  if (flags.ball_label) choices["ball_label"] = *flags.ball_label;
  if (!flags.tags.empty()) choices["tags"] = flags.tags;
  for (const std::string& text : flags.columns) {
    const auto [place, meaning, unit] =
        split_mapping(text, "--column takes NUMBER=MEANING[:UNIT], such as 3=ball_speed:kmh");
    choices["columns"].push_back(
        {{"column", whole_number("--column", place, 1, 1000)}, {"meaning", meaning}, {"unit", unit}});
  }
  for (const std::string& text : flags.clubs) {
    const auto [name, club, label] =
        split_mapping(text, "--map-club takes NAME=CLUB[:LABEL], such as \"Stealth 2=DR\"");
    choices["clubs"].push_back({{"name", name}, {"club", club.empty() ? Json() : Json(club)}, {"label", label}});
  }
  server::ImportChoices::from_json(choices);
  return request;
}

void print_import(const std::string& name, const server::ImportReport& report, bool preview, Format format) {
  if (report.remembered) fmt::print(stderr, "{}: the choices that were last made for this layout are used\n", name);
  for (const std::string& note : report.notes) fmt::print(stderr, "{}: {}\n", name, note);
  for (const auto& row : report.skipped) fmt::print(stderr, "{}: skipped line {}: {}\n", name, row.line, row.reason);
  if (format == Format::json) {
    std::cout << (preview ? report.preview_json() : report.json()) << '\n';
  } else if (format == Format::csv) {
    std::cout << fmt::format("{},{},{}\n", report.imported, report.duplicates, report.skipped_count);
  } else {
    if (preview) std::cout << preview_text(parse_json(report.preview_json()));
    if (report.problem) return;
    std::cout << fmt::format(
        "{}: {} {}imported{}, {} already there, {} skipped\n", name, count_text(report.imported, "shot"),
        preview ? "would be " : "",
        report.replaced > 0 ? fmt::format(" ({} in place of an earlier reading)", report.replaced) : "",
        report.duplicates, count_text(report.skipped_count, "row"));
  }
}

/// Throws InputError if the file cannot be imported.
void import_one(server::Store& store, std::istream& file, const server::ImportRequest& request, bool preview,
                const Context& context) {
  const std::atomic<bool> never_cancelled = false;
  const server::ImportReport report = (preview ? server::preview_import : server::import_shots)(
      store, file, request, context.settings, never_cancelled);
  print_import(shot_file_name(request.file_name), report, preview, context.format);
  if (report.problem) throw InputError(*report.problem);
  if (report.id) announce_history_change(context.settings);
}

int run_import(const ImportFlags& flags, server::ImportRequest request, const Context& context) {
  if (flags.paths.empty() == (flags.redo == 0)) throw UsageError("give either files or --redo");
  server::Store store(context.settings);
  if (context.format == Format::csv) std::cout << "imported,duplicates,skipped\n";
  if (flags.redo != 0) {
    const server::Redo redo = server::redo_of(store, flags.redo, request.choices);
    std::istringstream file(redo.file);
    import_one(store, file, redo.request, flags.preview, context);
  }
  int status = 0;
  for (const std::string& path : flags.paths) {
    request.file_name = path;
    try {
      import_one(store, *open_shot_file(path), request, flags.preview, context);
    } catch (const InputError& error) {
      fmt::print(stderr, "loftwire: nothing was imported from {}: {}\n", shot_file_name(path), error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace

Command add_import(CLI::App& app) {
  const auto flags = std::make_shared<ImportFlags>();
  const GivenFlags given = std::make_shared<server::NamedTexts>();
  CLI::App* command = app.add_subcommand("import", "Add a launch monitor's exported shots to the history");
  command->add_option("files", flags->paths, "CSV, .xlsx or JSON; - is standard input");
  command->add_flag("--preview", flags->preview, "Show what is understood, and store nothing");
  command->add_option("--redo", flags->redo, "Read the file of this import again, with these flags changed")
      ->type_name("IMPORT")
      ->check(CLI::PositiveNumber);
  add_named_flag(*command, given, "player", "Whose shots they are, whatever the file says");
  add_named_flag(*command, given, "club", "Their club, whatever the file says");
  add_named_flag(*command, given, "speed_unit", "mph, kmh or mps, where the file does not say");
  add_named_flag(*command, given, "date_order", "dmy or mdy, where the file leaves doubt");
  add_named_flag(*command, given, "utc_offset",
                 "The zone of the file's clock, such as -08:00; by default this computer's");
  command->add_option("--ball-label", flags->ball_label, "Their ball");
  command->add_option("--tag", flags->tags, "A tag for every shot; may be repeated")->allow_extra_args(false);
  command->add_option("--header-line", flags->header_line, "The line of the headings, where the wrong one is found");
  command->add_option("--column", flags->columns, "What a column holds; may be repeated")
      ->type_name("NUMBER=MEANING[:UNIT]")
      ->allow_extra_args(false);
  command->add_option("--map-club", flags->clubs, "What a name for a club stands for; may be repeated")
      ->type_name("NAME=CLUB[:LABEL]")
      ->allow_extra_args(false);
  add_named_flag(*command, given, "choices", "Any choices as JSON; {\"columns\":[]} forgets the remembered columns");
  command->footer(import_examples);
  return {command, [=](const Context& context) {
            return run_import(*flags, from_flags([&] { return import_request_of(*flags, *given); }), context);
          }};
}

}  // namespace loftwire::cli
