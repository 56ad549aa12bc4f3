#include <iostream>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/client_socket.hpp"
#include "cli/command.hpp"
#include "cli/input/launch_flags.hpp"
#include "cli/output/terminal_json.hpp"
#include "cli/replay.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/monitor/json_framer.hpp"
#include "formats/monitor/openconnect_message.hpp"
#include "formats/shotfile/csv.hpp"
#include "protocol/openconnect/reply.hpp"

namespace loftwire::cli {
namespace {

namespace openconnect = protocol::openconnect;

constexpr const char* send_examples = R"(Examples:
  loftwire send
  loftwire send --club I7 --axis -8
  loftwire send --speed 150 --vla 12 --hla 1 --spin 2800 --axis -5
  loftwire send --club PW --host bay-pc.local --port 921
  loftwire send --replay traffic.jsonl --pace 10)";

constexpr std::chrono::seconds answer_timeout{5};

struct SendOptions {
  LaunchFlags launch;
  std::string host = "127.0.0.1";
  std::optional<int> port;
  std::string device = "loftwire send";
  std::string replay;
  double pace = 1;
};

void print_reply(const openconnect::Reply& reply, std::string_view raw, Format format) {
  const std::string player = reply.club.empty() ? "" : fmt::format(" ({}, {})", reply.hand, reply.club);
  switch (format) {
    case Format::text: std::cout << reply.code << ' ' << reply.message << player; break;
    case Format::json: std::cout << terminal_json(parse_json(raw)); break;
    case Format::csv: std::cout << reply.code << ',' << formats::shotfile::csv_cell(reply.message); break;
  }
  std::cout << '\n' << std::flush;
}

/// Prints replies up to the one that answers the shot, and returns that.
openconnect::Reply await_answer(ClientSocket& socket, Format format) {
  const auto deadline = std::chrono::steady_clock::now() + answer_timeout;
  formats::JsonFramer framer;
  while (true) {
    framer.feed(socket.read(deadline));
    while (const std::optional<formats::JsonFrame> frame = framer.next()) {
      openconnect::Reply reply = openconnect::read_reply(frame->bytes);
      print_reply(reply, frame->bytes, format);
      if (reply.is_answer()) return reply;
    }
  }
}

/// Only Open Connect has a code and a message in every reply, so any other is printed as it came.
void print_any_reply(std::string_view raw, Format format) {
  try {
    const openconnect::Reply reply = openconnect::read_reply(raw);
    if (!reply.message.empty()) return print_reply(reply, raw, format);
  } catch (const InputError&) {
    // It is printed below.
  }
  const std::string text = format == Format::json ? terminal_json(parse_json(raw)) : printable(raw, 4096);
  std::cout << (format == Format::csv ? "," + formats::shotfile::csv_cell(text) : text) << '\n' << std::flush;
}

int run_replay(const SendOptions& options, const std::vector<int>& ports, const Context& context) {
  if (options.launch.given()) throw UsageError("send takes either a shot or --replay");
  if (context.format == Format::csv) std::cout << "code,message\n";
  const auto port_of = [&](std::string_view protocol) { return context.settings.monitor.port_of(protocol); };
  replay_recording({options.replay, options.host, ports, options.pace, port_of},
                   [&](std::string_view raw) { print_any_reply(raw, context.format); });
  return 0;
}

int run_send(const SendOptions& options, const Context& context) {
  const std::vector<int> ports = options.port ? std::vector{*options.port} : context.settings.monitor.ports;
  if (!options.replay.empty()) return run_replay(options, ports, context);
  // As from any monitor, the values go unchecked: judging them is the server's job.
  std::string message =
      formats::encode_open_connect(options.launch.measured(*context.settings.conditions.ball), options.device, 1);
  // The server ignores this key. Without it, the same command run twice would look like a resend after a reconnect.
  message.insert(1, fmt::format(R"("MessageID":"{}",)", formats::hex(formats::random_bytes(8))));
  if (const std::optional<golf::Club> club = options.launch.club())
    message.insert(1, fmt::format(R"("{}":"{}",)", formats::own_club_key, code(*club)));
  ClientSocket socket(options.host, ports);
  socket.write(message);
  if (context.format == Format::csv) std::cout << "code,message\n";
  try {
    const openconnect::Reply answer = await_answer(socket, context.format);
    if (answer.is_error()) throw std::runtime_error("the shot was refused: " + answer.message);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is not a launch monitor port: {}", socket.address(), error.what()));
  }
  return 0;
}

}  // namespace

Command add_send(CLI::App& app) {
  const auto options = std::make_shared<SendOptions>();
  CLI::App* command =
      app.add_subcommand("send", "Act as a launch monitor: send a shot (a drive, unless told otherwise)");
  options->launch.add_to(*command);
  command->add_option("--host", options->host, "The server's name or address")->capture_default_str();
  command->add_option("--port", options->port, "Its launch monitor port; by default each of monitor.ports in turn")
      ->check(CLI::Range(1, 65535));
  command->add_option("--device", options->device, "The DeviceID to send")->capture_default_str();
  CLI::Option* replay =
      command->add_option("--replay", options->replay, "Send what `serve --record` kept, with its timing")
          ->type_name("FILE");
  command->add_option("--pace", options->pace, "How many times faster to replay; 0 does not wait at all")
      ->check(CLI::Range(0.01, 1e6) | CLI::Range(0.0, 0.0))
      ->needs(replay);
  command->footer(send_examples);
  return {command, [options](const Context& context) { return run_send(*options, context); }};
}

}  // namespace loftwire::cli
