#include <iostream>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/client_socket.hpp"
#include "cli/command.hpp"
#include "cli/output/flight_plot.hpp"
#include "cli/output/shot_text.hpp"
#include "cli/output/terminal_json.hpp"
#include "protocol/stream/line_splitter.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* watch_examples = R"(Examples:
  loftwire watch
  loftwire watch --host bay-pc.local --bay 2
  loftwire watch --format csv > session.csv
  loftwire watch --format json --count 1)";

constexpr std::size_t max_stream_line_bytes = std::size_t{8} * 1024 * 1024;
constexpr std::chrono::seconds subscribe_timeout{5};

struct WatchOptions {
  std::string host = "127.0.0.1";
  std::optional<int> port;
  std::vector<std::string> bays;
  std::optional<int> count;
};

std::string text_of(const Json& message, const char* key) { return printable(message.value(key, "")); }

physics::Vec3 vector_of(const Json& list) { return {list.at(0), list.at(1), list.at(2)}; }

physics::Outcome outcome_in(const Json& summary) {
  const double carry_m = summary.at("carry_m");
  const double free_carry_m = summary.value("free_carry_m", carry_m);
  return {.carry_m = carry_m,
          .total_m = summary.at("total_m"),
          .apex_m = summary.at("apex_m"),
          .offline_m = summary.at("offline_m"),
          .hang_s = summary.at("hang_s"),
          .land_deg = summary.at("land_deg"),
          .free_carry_m = free_carry_m == carry_m ? std::nullopt : std::optional(free_carry_m),
          .goal = summary.value("goal", false)};
}

golf::Strike strike_in(const Json& summary) {
  const Json& launch = summary.at("launch");
  return {.launch = {launch.at("speed_mps"), launch.at("vla_deg"), launch.at("hla_deg"), launch.at("spin_rpm"),
                     launch.at("axis_deg")},
          .spin_estimated = summary.value("spin_estimated", false)};
}

std::string plot_of(const Json& path) {
  std::vector<physics::Sample> knots;
  for (const Json& knot : path.at("knots")) {
    knots.push_back({.t = knot.at("t"), .pos = vector_of(knot.at("pos")), .vel = vector_of(knot.at("vel"))});
  }
  if (knots.empty() || !std::ranges::is_sorted(knots, {}, &physics::Sample::t)) {
    throw InputError("a path's knots are not in time order");
  }
  return flight_plot({std::move(knots), {}, {}});
}

/// Prints the display stream: shots on stdout, and news of the bays on stderr.
class StreamPrinter {
 public:
  StreamPrinter(Format format, std::string address) : format_(format), address_(std::move(address)) {}

  void print(const Json& message) {
    const std::string type = message.at("type");
    if (type == "error") throw std::runtime_error(address_ + " says: " + text_of(message, "message"));
    if (type == "subscribed") start();
    if (!subscribed_) return;

    if (type == "path") path_ = message;
    if (type == "summary") print_summary(message);
    if (type == "refused") {
      std::cerr << fmt::format("Bay {} refused a shot: {}\n", text_of(message, "bay"), text_of(message, "reason"));
    }
  }

  bool subscribed() const { return subscribed_; }
  int shots() const { return shots_; }

 private:
  void start() {
    subscribed_ = true;
    if (format_ == Format::csv) std::cout << outcome_csv_header << '\n' << std::flush;
    std::cerr << "Watching " << address_ << " for shots. Ctrl+C stops.\n";
  }

  void print_summary(const Json& summary) {
    const std::string id = std::to_string(summary.at("shot_id").get<std::int64_t>());
    switch (format_) {
      case Format::text: print_card(id, summary); break;
      case Format::json: std::cout << terminal_json(summary) << '\n'; break;
      case Format::csv: std::cout << outcome_csv_row(id, outcome_in(summary)) << '\n'; break;
    }
    if (!std::cout.flush()) throw std::runtime_error("the results could not be written in full");
    ++shots_;
  }

  void print_card(std::string_view id, const Json& summary) const {
    std::string title = fmt::format("Shot {}, bay {}", id, text_of(summary, "bay"));
    for (const char* key : {"player", "club"}) {
      if (summary.contains(key) && summary[key].is_string()) title += ", " + text_of(summary, key);
    }
    std::cout << '\n' << shot_card(title, strike_in(summary), outcome_in(summary), text_of(summary, "shape"));
    if (path_.is_object() && path_.at("shot_id") == summary.at("shot_id")) std::cout << '\n' << plot_of(path_);
  }

  Format format_;
  std::string address_;
  bool subscribed_ = false;
  int shots_ = 0;
  Json path_;  ///< The latest, whose summary follows it at once.
};

void follow(ClientSocket& socket, const WatchOptions& options, Format format) {
  Json request{{"type", "subscribe"}, {"mode", format == Format::text ? "path" : "summary"}};
  if (!options.bays.empty()) request["bays"] = options.bays;
  socket.write(to_text(request) + '\n');

  const auto deadline = std::chrono::steady_clock::now() + subscribe_timeout;
  StreamPrinter printer(format, socket.address());
  protocol::stream::LineSplitter splitter(max_stream_line_bytes);
  while (true) {
    std::string_view bytes = socket.read(printer.subscribed() ? std::nullopt : std::optional(deadline));
    if (!printer.subscribed() && bytes.starts_with(R"({"Code")")) {
      throw InputError("it is a launch monitor port");
    }
    while (const auto line = splitter.next(bytes)) {
      printer.print(parse_json(line->text));
      if (printer.shots() == options.count) return;
    }
  }
}

int run_watch(const WatchOptions& options, const Context& context) {
  const std::array ports{options.port.value_or(context.settings.stream.port)};
  ClientSocket socket(options.host, ports);
  const auto not_a_stream = [&socket](const std::exception& error) {
    return InputError(fmt::format("{} is not a display stream: {}", socket.address(), printable(error.what())));
  };
  try {
    follow(socket, options, context.format);
  } catch (const InputError& error) {
    throw not_a_stream(error);
  } catch (const Json::exception& error) {
    throw not_a_stream(error);
  }
  return 0;
}

}  // namespace

Command add_watch(CLI::App& app) {
  const auto options = std::make_shared<WatchOptions>();
  CLI::App* command = app.add_subcommand("watch", "Show each shot that a server plays");
  command->add_option("--host", options->host, "The server's name or address")->capture_default_str();
  command->add_option("--port", options->port, "Its stream port; by default stream.port")->check(CLI::Range(1, 65535));
  command->add_option("--bay", options->bays, "Show only this bay; may be repeated")->type_name("ID");
  command->add_option("--count", options->count, "Stop after this many shots")->check(CLI::Range(1, 1'000'000'000));
  command->footer(watch_examples);
  return {command, [options](const Context& context) { return run_watch(*options, context); }};
}

}  // namespace loftwire::cli
