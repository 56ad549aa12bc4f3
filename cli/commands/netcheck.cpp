#include <algorithm>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/net_check.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/input/shot_files.hpp"
#include "formats/json/nets.hpp"
#include "formats/table.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* netcheck_examples = R"(Examples:
  loftwire netcheck --net 230,-40,230,40,25                 the stored shots, against a net 25 m high at 230 m
  loftwire netcheck --config range.json --set wind.speed_mps=8 --set wind.from_deg=180
  loftwire netcheck DrivingRange.csv --net 0,30,250,45,20 --format json)";

struct NetCheckOptions {
  std::vector<std::string> files;
  std::vector<double> net;
  GivenFlags filter;
};

physics::Conditions with_nets_to_check(const NetCheckOptions& options, physics::Conditions conditions) {
  if (const std::vector<double>& n = options.net; !n.empty()) {
    JsonBinder binder;
    formats::add_nets(binder, "--net", conditions.nets);
    const Json net{{"from", {n[0], n[1]}}, {"to", {n[2], n[3]}}, {"height_m", n[4]}};
    from_flags([&] { binder.read({{"--net", Json::array({net})}}); });
  }
  if (std::ranges::all_of(conditions.nets, [](const auto& net) { return net.shape == physics::NetShape::goal; })) {
    throw UsageError("there is no net to check: give --net, or a wall or a target in ground.nets");
  }
  return conditions;
}

/// Those that were hit on the range with the same kind of ball, and are not excluded.
void add_stored_shots(analysis::NetCheck& check, server::Filter filter, const config::Settings& settings) {
  constexpr std::size_t page_size = 1000;
  filter.range_only = true;
  const golf::Sport sport = golf::sport_of(*settings.conditions.ball);
  if (filter.sport && filter.sport != sport)
    throw UsageError("--ball must be the kind of ball that is flown; set ball.profile too");
  filter.sport = sport;
  server::Store store(settings);
  std::optional<server::Cursor> after;
  do {
    const server::ShotPage page = store.page(filter, server::Order::oldest_first, after, page_size);
    for (const golf::Record& record : page.records) {
      if (!record.excluded) check.add(record.shot.strike.launch, record.shot.stance.aim_deg);
    }
    after = page.next;
  } while (after);
  if (check.shots() == 0) throw std::runtime_error("no stored shot fits: hit or import some, or name a file of shots");
}

double cleared_share(const analysis::NetVerdict& verdict, std::size_t shots) {
  return static_cast<double>(verdict.cleared) / static_cast<double>(shots);
}

std::string verdicts_json(const analysis::NetCheck& check, const physics::Conditions& conditions) {
  const auto whole = [](std::size_t count) { return static_cast<std::int64_t>(count); };
  JsonWriter out;
  out.begin_object().key("shots").integer(whole(check.shots())).key("nets").begin_array();
  for (const analysis::NetVerdict& each : check.verdicts()) {
    out.begin_object().key("net").integer(whole(each.net)).key("height_m").number(conditions.nets[each.net].height_m);
    out.key("reached").integer(whole(each.reached)).key("cleared").integer(whole(each.cleared));
    out.key("cleared_share").number(cleared_share(each, check.shots()), 6).key("wide").integer(whole(each.wide));
    out.key("stop_99_m").number(each.stop_99_m).key("stop_99_9_m").number(each.stop_99_9_m);
    out.key("highest_m").number(each.highest_m).end_object();
  }
  return out.end_array().end_object().take();
}

formats::Table verdicts_table(const analysis::NetCheck& check, const physics::Conditions& conditions) {
  const physics::Wind& wind = conditions.wind;
  const std::string weather =
      wind.speed_mps > 0 ? fmt::format("a wind of {:g} m/s from {:g}°", wind.speed_mps, wind.from_deg) : "calm air";
  formats::Table table{
      fmt::format("{} in {}, with the {} ball", count_text(check.shots(), "shot"), weather, conditions.ball->name),
      {{"Net", "net"},
       {"Height m", "height_m"},
       {"Reach it", "reached"},
       {"Clear it", "cleared"},
       {"Clear %", "cleared_pct"},
       {"Go wide", "wide"},
       {"Stops 99% m", "stop_99_m"},
       {"Stops 99.9% m", "stop_99_9_m"},
       {"Highest m", "highest_m"}}};
  for (const analysis::NetVerdict& each : check.verdicts()) {
    table.rows.push_back({std::to_string(each.net), fixed(conditions.nets[each.net].height_m, 2),
                          std::to_string(each.reached), std::to_string(each.cleared),
                          fixed(100 * cleared_share(each, check.shots()), 2), std::to_string(each.wide),
                          fixed(each.stop_99_m, 2), fixed(each.stop_99_9_m, 2), fixed(each.highest_m, 2)});
  }
  return table;
}

int run_netcheck(const NetCheckOptions& options, const Context& context) {
  const physics::Conditions conditions = with_nets_to_check(options, context.settings.conditions);
  if (!options.files.empty() && !options.filter->empty()) {
    throw UsageError("--player and the like choose among stored shots; import the file first");
  }
  analysis::NetCheck check(conditions);
  if (options.files.empty()) add_stored_shots(check, read_flags(server::read_filter, options.filter), context.settings);
  bool had_bad_rows = false;
  for (const std::string& path : options.files) {
    ShotFile file(path);
    while (const auto row = file.next()) check.add(struck_with(*conditions.ball, row->strike).launch);
    had_bad_rows = had_bad_rows || file.had_bad_rows();
  }
  if (check.shots() == 0) throw std::runtime_error("no shot could be read");
  if (check.shots() < 1000) {
    fmt::print(stderr, "With fewer than {} just that of the highest shot.\n",
               check.shots() < 100 ? "100 shots, both heights are" : "1,000 shots, the height for 99.9% is");
  }
  switch (context.format) {
    case Format::text: std::cout << verdicts_table(check, conditions).text(); break;
    case Format::json: std::cout << verdicts_json(check, conditions) << '\n'; break;
    case Format::csv: std::cout << verdicts_table(check, conditions).csv(); break;
  }
  return had_bad_rows ? 1 : 0;
}

}  // namespace

Command add_netcheck(CLI::App& app) {
  const auto options = std::make_shared<NetCheckOptions>();
  CLI::App* command = app.add_subcommand("netcheck", "Find what share of shots clears a net, and how high it must be");
  command->add_option("files", options->files, "Shot files; by default the stored shots");
  command->add_option("--net", options->net, "Its two ends and its height, in metres; by default those of ground.nets")
      ->type_name("X,Z,X,Z,HEIGHT")
      ->delimiter(',')
      ->expected(5)
      ->allow_extra_args(false);
  options->filter = add_filter_flags(*command);
  command->footer(netcheck_examples);
  return {command, [options](const Context& context) { return run_netcheck(*options, context); }};
}

}  // namespace loftwire::cli
