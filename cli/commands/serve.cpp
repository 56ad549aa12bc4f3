#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "cli/command.hpp"
#include "config/version.hpp"
#include "formats/image/qr.hpp"
#include "protocol/catalogue/protocols.hpp"
#include "server/net/addresses.hpp"
#include "server/platform/log.hpp"
#include "server/platform/process.hpp"
#include "server/platform/signals.hpp"
#include "server/server.hpp"

namespace loftwire::cli {
namespace {

void print_welcome(const config::Settings& settings, const server::Server& server) {
  const server::Ports& ports = server.ports();
  const std::string url = server::public_url(settings, ports.http);
  fmt::print("Loftwire {} is ready.\n\n", config::version());
  fmt::print("  Display         open {}\n", url);
  if (!ports.monitor.empty())
    fmt::print("  Launch monitor  point its GSPro connector at {}, port {}\n",
               server::monitor_address(settings).value_or("the container's host"), fmt::join(ports.monitor, " or "));
  for (const auto* kind : protocol::other_protocols()) {
    const auto port = ports.other_protocols.find(kind->id);
    if (port != ports.other_protocols.end())
      fmt::print("                  or by {}, port {}\n", kind->name, port->second);
  }
  fmt::print("  Display stream  port {} (try: loftwire watch)\n", ports.stream);
  fmt::print("  No monitor yet  press Test shot on the page, or: loftwire send --club 7i\n");
  fmt::print("  Nothing arrives open {}/doctor, or: loftwire doctor\n", url);
  if (!settings.demo.on) fmt::print("  Just looking    start again with --demo, or --demo=heron-marsh\n");
  fmt::print("\n");
  for (const std::string& problem : ports.problems) fmt::print("Note: {}\n\n", problem);

  if (server::loopback_only(settings) && settings.public_url.empty()) {
    return fmt::print(
        "Only this computer can connect. To let other devices in, open Settings on the page, or add --lan.\n");
  }
  fmt::print("To control it from another device, open this link. Keep it from those who should only watch.\n\n");
  fmt::print("  {}/#token={}\n\n", url, server.token());
  if (server::in_container() && settings.public_url.empty()) {
    fmt::print(
        "A container cannot see its host's address. On another device put that in place of localhost, or set\n"
        "public_url (LOFTWIRE_PUBLIC_URL) to get the right link and a QR code here.\n");
  } else {
    fmt::print("{}", formats::qr_blocks(fmt::format("{}/remote#token={}", url, server.token())));
  }
}

int run_serve(const Context& context) {
  if (context.format == Format::csv) throw UsageError("serve prints text or JSON; it has no CSV form");
  server::platform::raise_limits();
  server::platform::hold_signals();
  const server::Log log(context.settings.log_level, context.settings.log_format, context.settings.log_file);
  server::Server server(context.settings, context.sources);
  const server::Ports& ports = server.ports();
  if (context.format == Format::json) {
    Json ready{{"monitor_ports", ports.monitor}, {"stream_port", ports.stream},
               {"http_port", ports.http},        {"url", server::public_url(context.settings, ports.http)},
               {"token", server.token()},        {"problems", ports.problems}};
    for (const auto& [protocol, port] : ports.other_protocols) ready[protocol + "_port"] = port;
    fmt::print("{}\n", to_text(ready));
  } else {
    print_welcome(context.settings, server);
  }
  std::fflush(stdout);
  server.run();
  return 0;
}

}  // namespace

Command add_serve(CLI::App& app) {
  CLI::App* command = app.add_subcommand("serve", "Run the server");
  const auto demo = std::make_shared<std::string>();
  const CLI::Option* demo_given =
      command->add_option("--demo", *demo, "Let a computer player hit balls on the range, or play a course")
          ->expected(0, 1)
          ->type_name("[COURSE]");
  const auto record = std::make_shared<std::string>();
  command->add_option("--record", *record, "Keep the monitors' traffic in a new file, for `send --replay`")
      ->type_name("FILE");
  command->footer(R"(Examples:
  loftwire serve
  loftwire serve --demo=heron-marsh
  loftwire serve --lan --set air.altitude_m=1600
  loftwire serve --config venue.json
  loftwire serve --monitor-port 0 --stream-port 0 --http-port 0 --format json    prints the ports that it took)");
  return {command, [demo, demo_given, record](Context context) {
            if (!record->empty()) {
              context.sources.assignments.push_back("monitor.record=" + to_text(*record));
              context.settings.monitor.record = *record;
            }
            if (*demo_given) {
              context.sources.assignments.insert(context.sources.assignments.end(),
                                                 {"demo.on=true", "demo.course=" + to_text(*demo)});
              context.settings.demo.on = true;
              context.settings.demo.course = *demo;
            }
            return run_serve(context);
          }};
}

}  // namespace loftwire::cli
