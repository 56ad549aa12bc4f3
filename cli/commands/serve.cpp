#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "config/version.hpp"
#include "protocol/json/parse.hpp"
#include "server/addresses.hpp"
#include "server/log.hpp"
#include "server/posix.hpp"
#include "server/server.hpp"

namespace loftwire::cli {
namespace {

void print_welcome(const config::Settings& settings, const server::Ports& ports) {
  const std::string host = server::detected_host(settings);
  const std::string& monitor_host = settings.public_monitor_address.empty() ? host : settings.public_monitor_address;
  fmt::print("Loftwire {} is ready.\n\n", config::version());
  fmt::print("  Launch monitor  point its GSPro connector at {}, port {}\n", monitor_host,
             fmt::join(ports.monitor, " or "));
  fmt::print("  Display stream  {}, port {} (try: loftwire watch)\n", host, ports.stream);
  fmt::print("  No monitor yet  loftwire send --club 7i\n\n");
  if (server::loopback_only(settings)) {
    fmt::print("Only this computer can connect. Add --lan for a monitor or a screen on another device.\n");
  }
  for (const std::string& problem : ports.problems) fmt::print("Note: {}\n", problem);
}

int run_serve(const Context& context) {
  if (context.format == Format::csv) throw UsageError("serve prints text or JSON; it has no CSV form");
  server::posix::prepare_process();
  const server::Log log(context.settings.log_level);
  server::Server server(context.settings);
  const server::Ports& ports = server.ports();
  if (context.format == Format::json) {
    const protocol::Json ready{
        {"monitor_ports", ports.monitor}, {"stream_port", ports.stream}, {"problems", ports.problems}};
    fmt::print("{}\n", protocol::to_text(ready));
  } else {
    print_welcome(context.settings, ports);
  }
  std::fflush(stdout);
  server.run();
  return 0;
}

}  // namespace

Command add_serve(CLI::App& app) {
  CLI::App* command = app.add_subcommand("serve", "Run the server");
  command->footer(R"(Examples:
  loftwire serve
  loftwire serve --lan --set air.altitude_m=1600
  loftwire serve --config venue.json
  loftwire serve --monitor-port 0 --stream-port 0 --format json     prints the free ports that it took)");
  return {command, run_serve};
}

}  // namespace loftwire::cli
