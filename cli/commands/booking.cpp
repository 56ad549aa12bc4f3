#include <CLI/CLI.hpp>

#include "cli/output/result_printer.hpp"
#include "cli/server_client.hpp"
#include "protocol/http/message.hpp"

namespace loftwire::cli {
namespace {

struct BookingOptions {
  std::string bay;
  double start = 0;
  double extend = 0;
  bool end = false;
};

formats::Table booking_table(const Json& bay) {
  const bool booked = !bay["booking"].is_null();
  return {booked ? "The bay is booked." : "The bay is not booked.",
          {{"Bay", "bay", true}, {"Ends", "ends_utc"}},
          {{bay["id"], booked ? bay["booking"]["ends"].get<std::string>() : ""}}};
}

int run_booking(const BookingOptions& options, const Context& context) {
  const std::optional<ServerClient> server = ServerClient::of_data_folder(context.settings);
  if (!server) throw std::runtime_error("no server is running with this data folder");
  const std::string bay = " /api/v1/bays/" + protocol::http::percent_encoded(options.bay);
  const auto minutes = [](double count) { return to_text(Json{{"minutes", count}}); };
  if (options.start > 0) server->ask("POST" + bay + "/booking", minutes(options.start));
  if (options.extend > 0) server->ask("PATCH" + bay + "/booking", minutes(options.extend));
  if (options.end) server->ask("DELETE" + bay + "/booking");
  print_answer(server->ask("GET" + bay), context.format, booking_table);
  return 0;
}

}  // namespace

Command add_booking(CLI::App& app) {
  const auto options = std::make_shared<BookingOptions>();
  CLI::App* command = app.add_subcommand("booking", "Show, start, extend or end a customer's time in a bay");
  command->add_option("bay", options->bay, "Its id")->required();
  CLI::Option* start = command->add_option("--start", options->start, "Book it from now")
                           ->type_name("MINUTES")
                           ->check(CLI::PositiveNumber);
  CLI::Option* extend = command->add_option("--extend", options->extend, "Add to its booking")
                            ->type_name("MINUTES")
                            ->check(CLI::PositiveNumber)
                            ->excludes(start);
  command->add_flag("--end", options->end, "End its booking")->excludes(start)->excludes(extend);
  command->footer("Examples:\n  loftwire booking 3 --start 60\n  loftwire booking 3 --end");
  return {command, [=](const Context& context) { return run_booking(*options, context); }};
}

}  // namespace loftwire::cli
