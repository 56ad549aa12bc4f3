#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/output/doctor_text.hpp"
#include "cli/output/terminal_json.hpp"
#include "cli/server_client.hpp"
#include "formats/json/corrections.hpp"
#include "protocol/http/message.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* doctor_examples = R"(Examples:
  loftwire doctor
  loftwire doctor --raw                          with each message as it was sent, and our reply
  loftwire doctor --host range.local --token TOKEN
  loftwire doctor --device "Garmin R10" --correct speed_unit=mps --correct aim_offset_deg=-2)";

struct DoctorOptions {
  std::string host = "127.0.0.1";
  std::optional<int> port;
  std::string token;
  bool raw = false;
  bool report = false;
  std::string bay{golf::single_bay_id};
  std::string device;
  std::vector<std::string> corrections;
};

/// Only the fields that were named, so that the device keeps its others.
Json correction_body(const DoctorOptions& options) {
  golf::Corrections corrections;
  const JsonBinder binder = formats::corrections_binder(corrections);
  Json body{{"device", options.device}};
  for (const std::string& assignment : options.corrections) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) throw UsageError("--correct takes KEY=VALUE, such as speed_unit=mps");
    const std::string key = assignment.substr(0, equals);
    from_flags([&] { binder.read_text(key, assignment.substr(equals + 1)); });
    body[key] = binder.values()[key];
  }
  return body;
}

int run_doctor(const DoctorOptions& options, const Context& context) {
  const ServerClient server{options.host, options.port.value_or(context.settings.http.port), options.token};
  if (!options.corrections.empty()) {
    const std::string request =
        fmt::format("PATCH /api/v1/bays/{}/corrections", protocol::http::percent_encoded(options.bay));
    server.ask(request, to_text(correction_body(options)));
  }
  if (options.report) {
    std::cout << terminal_json(server.ask("GET /api/v1/doctor/report")) << '\n';
    return 0;
  }
  const Json report = server.ask("GET /api/v1/doctor");
  switch (context.format) {
    case Format::text: std::cout << doctor_text(report, options.raw); break;
    case Format::json: std::cout << terminal_json(report) << '\n'; break;
    case Format::csv: std::cout << doctor_csv(report); break;
  }
  return 0;
}

}  // namespace

Command add_doctor(CLI::App& app) {
  const auto options = std::make_shared<DoctorOptions>();
  CLI::App* command =
      app.add_subcommand("doctor", "Ask a running server why a monitor's shots do not arrive, or are wrong");
  command->add_option("--host", options->host, "The server's name or address")->capture_default_str();
  command->add_option("--port", options->port, "Its HTTP port; by default http.port")->check(CLI::Range(1, 65535));
  command->add_option("--token", options->token, "Its control token, from another computer");
  command->add_flag("--raw", options->raw, "Show each message as it was sent, and the reply");
  command->add_flag("--report", options->report,
                    "Print a report for a bug, as JSON: versions, settings and recent traffic");
  CLI::Option* device =
      command->add_option("--device", options->device, "The DeviceID to correct; \"\" if it sends none");
  command->add_option("--bay", options->bay, "That device's bay")->capture_default_str()->needs(device);
  CLI::Option* correct =
      command->add_option("--correct", options->corrections, "Change one of its corrections; may be repeated");
  device->needs(correct->type_name("KEY=VALUE")->needs(device));
  command->footer(doctor_examples);
  return {command, [options](const Context& context) { return run_doctor(*options, context); }};
}

}  // namespace loftwire::cli
