#include "golf/swing/swing.hpp"

#include <iostream>
#include <map>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/number.hpp"
#include "cli/command.hpp"
#include "cli/output/plot_file.hpp"
#include "cli/output/shot_printer.hpp"
#include "config/shipped.hpp"
#include "formats/svg/club_chart.hpp"
#include "physics/units.hpp"
#include "protocol/json/swing.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* swing_examples = R"(Examples:
  loftwire swing --club DR --power 0.5
  loftwire swing --club 7i --aim 3 --shape -0.3 --bag tour
  loftwire swing --club PT --power 0.2 --set ground.surface=green)";

constexpr const char* clubs_examples = R"(Examples:
  loftwire clubs
  loftwire clubs --bag tour --set air.altitude_m=1600 --svg clubs.svg)";

/// The text of each flag, by its name. A flag that was not given has none.
using SwingFlags = std::map<std::string, std::optional<std::string>>;

void add_bag_flag(CLI::App& command, SwingFlags& flags) {
  command.add_option("--bag", flags["--bag"], "tour, average or beginner; by default the setting `bag`")
      ->type_name("NAME");
}

struct SwingRequest {
  golf::Swing swing;
  golf::BagPreset bag;
};

SwingRequest request_of(const SwingFlags& flags, const Context& context) {
  SwingRequest request{.bag = context.settings.bag};
  JsonBinder binder = protocol::swing_binder(request.swing, {"--club", "--power", "--aim", "--shape"});
  binder.choice("--bag", request.bag, golf::bag_preset_names);
  from_flags([&] {
    for (const auto& [flag, text] : flags) {
      if (!text) continue;
      // People type .5 and +3, which are not JSON.
      const std::optional<double> number = parse_number(*text);
      binder.read_text(flag, number ? fmt::format("{}", *number) : *text);
    }
  });
  return request;
}

int run_swing(const SwingRequest& request, const Context& context) {
  const golf::ClubTables tables(config::bag_for(request.bag, *context.settings.conditions.ball),
                                context.settings.conditions);
  ShotPrinter printer(context.format, /*diagnostics=*/false, /*club_estimates=*/false, {});
  const golf::Shot shot{.club = request.swing.club,
                        .strike = {.launch = tables.launch_of(request.swing)},
                        .conditions = context.settings.conditions};
  printer.print("", shot, golf::outcome_of(shot));
  printer.finish();
  return 0;
}

/// `layout` takes the club, carry, total, ball speed, launch angle and spin.
void print_ranges(const golf::ClubTables& tables, std::string_view layout) {
  using physics::units::mph;
  using physics::units::yard;
  for (const auto& [club, launch, carry_m, total_m] : tables.ranges()) {
    std::cout << fmt::format(fmt::runtime(layout), code(club), carry_m / yard, total_m / yard, launch.speed_mps / mph,
                             launch.vla_deg, launch.spin_rpm);
  }
}

int run_clubs(golf::BagPreset bag, const std::string& plot, const Context& context) {
  const golf::ClubTables tables(config::bag_for(bag, *context.settings.conditions.ball), context.settings.conditions);
  const std::string caption = fmt::format("The {} bag, on level {} with no wind",
                                          bag_name(bag, golf::sport_of(*context.settings.conditions.ball)),
                                          name(context.settings.conditions.surface));
  switch (context.format) {
    case Format::text:
      std::cout << caption << "\nClub  Carry yd  Total yd  Ball speed mph  Launch °  Spin rpm\n";
      print_ranges(tables, "{:<4}  {:>8.1f}  {:>8.1f}  {:>14.1f}  {:>8.1f}  {:>8.0f}\n");
      break;
    case Format::json: std::cout << protocol::clubs_document(name(bag), tables) << '\n'; break;
    case Format::csv:
      std::cout << "club,carry_yd,total_yd,speed_mph,vla_deg,spin_rpm\n";
      print_ranges(tables, "{},{:.3f},{:.3f},{:.3f},{:.3f},{:.0f}\n");
      break;
  }
  if (!plot.empty()) write_plot(plot, formats::svg::club_chart(tables, caption));
  return 0;
}

}  // namespace

Command add_swing(CLI::App& app) {
  const auto flags = std::make_shared<SwingFlags>();
  CLI::App* command = app.add_subcommand("swing", "Fly a shot given by club and power, with no server or monitor");
  const auto add = [&](const char* flag, const char* unit, const char* help) {
    command->add_option(flag, (*flags)[flag], help)->type_name(unit);
  };
  add("--club", "CLUB", "DR, W3, I7, PW, PT...; by default the driver");
  add("--power", "SHARE", "Of the club's total distance, from 0.01 to 1; by default 1");
  add("--aim", "DEG", "Direction; positive is right");
  add("--shape", "S", "From -1, which curves left, to 1, which curves right");
  add_bag_flag(*command, *flags);
  command->footer(swing_examples);
  return {command, [flags](const Context& context) { return run_swing(request_of(*flags, context), context); }};
}

Command add_clubs(CLI::App& app) {
  const auto flags = std::make_shared<SwingFlags>();
  const auto plot = std::make_shared<std::string>();
  CLI::App* command = app.add_subcommand("clubs", "Print how far each club of a bag goes");
  add_bag_flag(*command, *flags);
  add_plot_option(*command, *plot, "Draw each club's distance against ball speed");
  command->footer(clubs_examples);
  return {command,
          [flags, plot](const Context& context) { return run_clubs(request_of(*flags, context).bag, *plot, context); }};
}

}  // namespace loftwire::cli
