#include "cli/output/doctor_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "formats/json/corrections.hpp"
#include "formats/shotfile/csv.hpp"

namespace loftwire::cli {
namespace {

/// All of a report came over the network, and much of it from a monitor.
std::string safe(const Json& value) {
  std::string text = value.is_string() ? value.get<std::string>() : value.is_null() ? "" : to_text(value);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return printable(text, 4096);
}

std::string time_before(const Json& report, const Json& time) {
  const auto now = parse_iso_timestamp(safe(report.at("time")));
  const auto then = parse_iso_timestamp(safe(time));
  if (!now || !then) return "never";
  const auto seconds = std::chrono::floor<std::chrono::seconds>(*now - *then).count();
  return seconds < 120 ? fmt::format("{} s ago", seconds) : fmt::format("{} min ago", seconds / 60);
}

std::string device_name(const Json& owner) {
  return safe(owner.at("device")).empty() ? "no DeviceID" : '"' + safe(owner.at("device")) + '"';
}

/// As one word of a shell's command.
std::string shell_word(const Json& value) {
  std::string word = "'";
  for (const char c : safe(value)) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

std::string finding_lines(const Json& owner) {
  std::string lines;
  for (const Json& finding : owner.at("findings")) {
    lines +=
        fmt::format("  {} {}\n", finding.at("level") == "problem" ? "Problem:" : "Hint:   ", safe(finding.at("text")));
    for (const auto& change : finding.at("suggestion").items()) {
      lines += fmt::format("           To do so: loftwire doctor --bay {} --device {} --correct {}\n",
                           shell_word(owner.at("bay")), shell_word(owner.at("device")),
                           shell_word(change.key() + "=" + safe(change.value())));
    }
  }
  return lines;
}

/// An older server's report has none.
std::string unseen_lines(const Json& owner) {
  std::string lines;
  for (const Json& finding : owner.value("unseen", Json::array()))
    lines += "  Unseen:  " + safe(finding.at("text")) + '\n';
  return lines;
}

std::string connection_lines(const Json& report, const Json& connection, bool with_raw) {
  const Json& bay = connection.at("bay");
  std::string lines =
      fmt::format("\n{} {}, {}, {}; last heard {}\n", safe(connection.at("from")),
                  connection.at("dialled") == true ? "(dialled)" : "on port " + safe(connection.at("port")),
                  device_name(connection), bay.is_null() ? "no bay yet" : "bay " + safe(bay),
                  time_before(report, connection.at("last_heard")));
  if (!connection.at("closed").is_null()) lines += "  Closed: " + safe(connection["closed"]) + '\n';
  if (const Json& relay = connection.at("relay"); relay.is_object() && relay.at("up") == true) {
    lines += "  Relayed to " + safe(relay.at("to")) + '\n';
  }
  lines += finding_lines(connection);
  for (const Json& message : connection.at("messages")) {
    const std::string times = message.at("count") > 1 ? fmt::format(" ({} in a row)", safe(message["count"])) : "";
    lines += fmt::format("  {:>10}  {}{}\n", time_before(report, message.at("time")), safe(message.at("text")), times);
    if (with_raw)
      lines +=
          fmt::format("{:>12}  {}\n{:>12}  {}\n", "sent", safe(message.at("raw")), "reply", safe(message.at("reply")));
  }
  return lines;
}

std::string device_lines(const Json& device) {
  golf::Corrections none;
  const Json usual = formats::corrections_binder(none).values();
  std::string lines = finding_lines(device) + unseen_lines(device);
  for (const auto& item : device.at("corrections").items()) {
    if (usual.value(item.key(), Json()) != item.value())
      lines += fmt::format("  Corrected: {}={}\n", safe(item.key()), safe(item.value()));
  }
  return fmt::format("\nShots from {} in bay {}:{}", device_name(device), safe(device.at("bay")),
                     lines.empty() ? " nothing seems wrong.\n" : '\n' + lines);
}

}  // namespace

std::string doctor_text(const Json& report, bool with_raw) {
  const auto listed = [&](const char* key) {
    std::vector<std::string> items;
    for (const Json& item : report.at("listening").at(key)) items.push_back(safe(item));
    return fmt::to_string(fmt::join(items, " and "));
  };
  std::string text = fmt::format("Listening for monitors on {}, port {}.\n", listed("addresses"), listed("ports"));
  const Json other_ports = report.at("listening").value("other_ports", Json::object());
  for (const auto& item : other_ports.items())
    text += fmt::format("Also for {}, on port {}.\n", printable(item.key()), safe(item.value()));
  text += finding_lines(report);
  for (const Json& connection : report.at("connections")) text += connection_lines(report, connection, with_raw);
  for (const Json& device : report.at("devices")) text += device_lines(device);
  if (report.contains("summary")) text += '\n' + safe(report["summary"].at("text")) + '\n';
  return text;
}

std::string doctor_csv(const Json& report) {
  std::string csv = "from,device,bay,time,verdict,text,raw,reply\n";
  for (const Json& connection : report.at("connections")) {
    for (const Json& message : connection.at("messages")) {
      std::vector<std::string> cells;
      for (const char* key : {"from", "device", "bay"})
        cells.push_back(formats::shotfile::csv_cell(safe(connection.at(key))));
      for (const char* key : {"time", "verdict", "text", "raw", "reply"})
        cells.push_back(formats::shotfile::csv_cell(safe(message.at(key))));
      csv += fmt::format("{}\n", fmt::join(cells, ","));
    }
  }
  return csv;
}

}  // namespace loftwire::cli
